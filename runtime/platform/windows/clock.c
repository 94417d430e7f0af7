#include "platform/clock.h"

#include <stdint.h>
#include <windows.h>

static const double UNITS_PER_SECOND = 1e7; /* of timers and of threads' times */

enum {
    LOOK_MILLISECONDS = 10,
    HIGH_RESOLUTION_TIMER = 2, /* CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which older headers lack */
};

static struct {
    void (*beat)(void);
    double seconds;
    HANDLE thread; /* the one that it follows */
} heartbeat;

double clock_now(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

void clock_sleep_until(double time) {
    /* Sleep may wake a whole frame late. It only stands in where this timer is lacking, before Windows 10. */
    static HANDLE timer;
    if (!timer)
        timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION_TIMER, TIMER_ALL_ACCESS);

    for (double left = time - clock_now(); left > 0; left = time - clock_now()) {
        LARGE_INTEGER from_now = { .QuadPart = -1 - (LONGLONG)(left * UNITS_PER_SECOND) };
        if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE))
            WaitForSingleObject(timer, INFINITE);
        else
            Sleep((DWORD)(left * 1000));
    }
}

static double seconds_of(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / UNITS_PER_SECOND;
}

static double seconds_worked(void) {
    FILETIME created;
    FILETIME ended;
    FILETIME in_kernel = { 0 };
    FILETIME in_program = { 0 };
    GetThreadTimes(heartbeat.thread, &created, &ended, &in_kernel, &in_program);
    return seconds_of(in_kernel) + seconds_of(in_program);
}

/* The thread stands still during the beat, as it would under a signal handler. */
static void interrupt(void) {
    if (SuspendThread(heartbeat.thread) == (DWORD)-1)
        return;
    /* Suspending only asks. Reading the registers waits until it has stopped. */
    CONTEXT registers = { .ContextFlags = CONTEXT_CONTROL };
    if (GetThreadContext(heartbeat.thread, &registers))
        heartbeat.beat();
    ResumeThread(heartbeat.thread);
}

/* Windows has no timer on a thread's processor time, so another thread keeps looking at it. */
static DWORD WINAPI follow(void *unused) {
    (void)unused;
    double due = seconds_worked() + heartbeat.seconds;
    while (true) {
        Sleep(LOOK_MILLISECONDS);
        double worked = seconds_worked();
        if (worked >= due)
            interrupt();
        while (due <= worked)
            due += heartbeat.seconds;
    }
    return 0;
}

bool clock_start_heartbeat(void (*beat)(void), double seconds) {
    heartbeat.beat = beat;
    heartbeat.seconds = seconds;
    DWORD access = THREAD_QUERY_INFORMATION | THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT;
    heartbeat.thread = OpenThread(access, FALSE, GetCurrentThreadId());
    HANDLE follower = heartbeat.thread ? CreateThread(NULL, 0, follow, NULL, 0, NULL) : NULL;
    if (!follower)
        return false;

    /* On a busy machine it must not be kept waiting while it holds the game still. */
    SetThreadPriority(follower, THREAD_PRIORITY_HIGHEST);
    CloseHandle(follower);
    return true;
}
