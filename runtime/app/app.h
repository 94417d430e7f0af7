/* Starts the shell and lets it carry out a command line. */
#pragma once

#include "script/vm.h"

typedef struct {
    int argument_count;
    char **arguments;
    bool prefers_checkout;
    const char *entry;          /* the shell's entry module */
    void (*prepare)(Vm *shell); /* optional: runs before that module loads */
} AppDesc;

/* Returns the exit status. */
int app_run(AppDesc desc);
