/* Finds and mounts the game's files: the game.pak that belongs to the executable and, for designers, the loose files
 * of the checkout that it was built in. */
#pragma once

#include "base/log.h"

typedef struct {
    char *archive;    /* mounted at /archive */
    char *checkout;   /* mounted at /checkout; NULL when the archive is used alone */
    const char *root; /* whichever of the two the scripts and content come from */
} Install;

bool install_mount(Install *install, bool prefers_checkout, Problem *problem);
void install_free(Install *install);
