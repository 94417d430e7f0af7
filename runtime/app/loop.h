/* The fixed-step loop: input, sixty updates a second whatever the display does, and one picture after them. */
#pragma once

#include "script/vm.h"

/* Runs until the shell's `update` returns false. Returns false if the shell itself fails. */
bool loop_run(Vm *shell, Problem *problem);

/* Puts what has been drawn in the window. */
void loop_show(Host *host);
