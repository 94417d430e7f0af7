/* Wall time, and a heartbeat that follows the processor time of one thread. */
#pragma once

#include <stdbool.h>

/* Seconds from some fixed moment. */
double clock_now(void);
void clock_sleep_until(double time);

/* Calls `beat` from a signal handler on the calling thread each time that thread has worked for `seconds`. A thread
 * that sleeps, or waits for a busy machine, gets no beats. */
bool clock_start_heartbeat(void (*beat)(void), double seconds);
