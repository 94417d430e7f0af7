/* Lines of standard input, read without ever waiting for one. */
#pragma once

/* The next whole line without its end, or NULL while there is none. The caller frees it. */
char *typed_lines_next(void);
