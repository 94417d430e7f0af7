/* The `vesper` program. Its commands are in scripts/tools/. */
#include <string.h>

#include "app/app.h"
#include "platform/pages.h"
#include "platform/program.h"

int main(int argument_count, char **arguments) {
    program_start(&argument_count, &arguments);
    pages_return_large_blocks();
    return app_run((AppDesc){
        .argument_count = argument_count,
        .arguments = arguments,
        .prefers_checkout = argument_count > 1 && strcmp(arguments[1], "dev") == 0,
        .entry = "tools.main",
    });
}
