#include "platform/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/lines.h"

/* A socket serves both ways, and writing to one whose reader has ended need not raise a signal, as a pipe's must. */
struct Worker {
    pid_t process;
    FILE *channel;
};

int worker_processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

/* Returns an error number, or 0. */
static int spawn_self(const char *const *arguments, int channel, pid_t *process) {
    size_t count = 0;
    while (arguments[count])
        count++;
    const char **words = memory_zeroed(count + 2, sizeof *words);
    words[0] = program_invocation_name;
    for (size_t i = 0; i < count; i++)
        words[i + 1] = arguments[i];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int failure = posix_spawn(process, "/proc/self/exe", &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    free(words);
    return failure;
}

Worker *worker_start(const char *const *arguments, Problem *problem) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        problem_set(problem, "%s", strerror(errno));
        return NULL;
    }

    Worker *worker = memory_zeroed(1, sizeof *worker);
    worker->channel = fdopen(ends[0], "r");
    int failure = worker->channel ? spawn_self(arguments, ends[1], &worker->process) : ENOMEM;
    close(ends[1]);
    if (failure == 0)
        return worker;

    problem_set(problem, "%s", strerror(failure));
    if (worker->channel)
        fclose(worker->channel);
    else
        close(ends[0]);
    free(worker);
    return NULL;
}

void worker_destroy(Worker *worker) {
    fclose(worker->channel);
    kill(worker->process, SIGKILL);
    while (waitpid(worker->process, NULL, 0) < 0 && errno == EINTR)
        continue;
    free(worker);
}

void worker_send(Worker *worker, const char *line) {
    char *text = memory_format("%s\n", line);
    size_t size = strlen(text);
    for (size_t sent = 0; sent < size;) {
        ssize_t count = send(fileno(worker->channel), text + sent, size - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            break;
        sent += count > 0 ? (size_t)count : 0;
    }
    free(text);
}

int worker_wait(Worker *const *workers, int count, double seconds) {
    struct pollfd *watched = memory_zeroed((size_t)count, sizeof *watched);
    for (int i = 0; i < count; i++)
        watched[i] = (struct pollfd){ .fd = fileno(workers[i]->channel), .events = POLLIN };
    poll(watched, (nfds_t)count, (int)(seconds * 1000));

    int ready = count - 1;
    while (ready >= 0 && watched[ready].revents == 0)
        ready--;
    free(watched);
    return ready;
}

char *worker_receive(Worker *worker) {
    return lines_read(worker->channel);
}

char *worker_next_request(void) {
    return lines_read(stdin);
}
