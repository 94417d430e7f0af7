/* Copies of this program that work for it. A worker answers each line on its standard input with one line on its
 * standard output, and ends when its input does. What it writes to standard error is dropped. */
#pragma once

#include "base/log.h"

typedef struct Worker Worker;

/* How many processors this program may use. */
int worker_processor_count(void);

/* `arguments` ends with NULL and leaves out the program's name. */
Worker *worker_start(const char *const *arguments, Problem *problem);

/* Ends it at once, if it has not ended. */
void worker_destroy(Worker *worker);

/* A worker that has ended takes the line in silence; `worker_receive` tells. */
void worker_send(Worker *worker, const char *line);

/* The index of one that has answered or ended, or -1 if none has in that time. */
int worker_wait(Worker *const *workers, int count, double seconds);

/* Waits for a line, which the caller frees. NULL when the worker has ended. */
char *worker_receive(Worker *worker);

/* In a worker: waits for a line, which the caller frees. NULL when there will be no more. */
char *worker_next_request(void);
