/* The running program: its arguments, its standard streams and its own file. */
#pragma once

/* On Windows, SDL's compiler flags rename `main` to make way for a start of SDL's own. `program_start` does that job.
 */
#undef main

/* The first thing that `main` does. Afterwards the arguments and the standard streams are UTF-8, and `/` divides the
 * parts of any path among the arguments. */
void program_start(int *argument_count, char ***arguments);

/* The executable, with links followed; empty if the system will not say. The caller frees it. */
char *program_path(void);
