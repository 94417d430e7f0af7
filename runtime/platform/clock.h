/* Wall time, and a heartbeat that follows the processor time of one thread. */
#pragma once

#include <signal.h>
#include <stdbool.h>

/* Seconds from some fixed moment. */
double clock_now(void);
void clock_sleep_until(double time);

/* A number that both a beat and the thread that it interrupts may change. */
typedef volatile sig_atomic_t BeatCount;

/* Interrupts the calling thread, wherever it is, to call `beat` each time that it has worked for `seconds`. So `beat`
 * may do only what a signal handler may. A thread that sleeps, or waits for a busy machine, gets no beats. */
bool clock_start_heartbeat(void (*beat)(void), double seconds);
