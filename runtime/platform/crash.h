/* What is left behind when the program dies: a log, and the journal of the newest run. */
#pragma once

#include <stdbool.h>

/* From now on a fatal signal leaves FOLDER/NAME.log and FOLDER/NAME.journal. The folder is only made then, inside one
 * that must exist. */
void crash_watch(const char *folder, const char *name);

/* Writes them, once, and says where on standard error. Returns whether it has. It is safe in a signal handler. */
bool crash_report(const char *cause);
