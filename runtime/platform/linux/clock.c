#include "platform/clock.h"

#include <errno.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static void (*heartbeat)(void);

static struct timespec timespec_of(double seconds) {
    time_t whole = (time_t)seconds;
    return (struct timespec){ whole, (long)((seconds - (double)whole) * 1e9) };
}

double clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void clock_sleep_until(double time) {
    struct timespec until = timespec_of(time);
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR)
        continue;
}

static void on_timer(int signal_number) {
    (void)signal_number;
    heartbeat();
}

bool clock_start_heartbeat(void (*beat)(void), double seconds) {
    heartbeat = beat;
    struct sigaction action = { .sa_handler = on_timer, .sa_flags = SA_RESTART };
    struct sigevent event = { .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM };
    event._sigev_un._tid = gettid(); /* glibc has no public name for this field before 2.41 */
    struct itimerspec period = { timespec_of(seconds), timespec_of(seconds) };

    timer_t timer;
    return sigaction(SIGVTALRM, &action, NULL) == 0 && timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0 &&
           timer_settime(timer, 0, &period, NULL) == 0;
}
