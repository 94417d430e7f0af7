/* Everything that a report needs is made beforehand: by then the heap may be corrupt, and any lock may be held. */
#include "platform/crash.h"

#include <stdatomic.h>
#include <string.h>

#include "base/log.h"
#include "platform/crash_system.h"
#include "platform/journal.h"

static CrashPaths paths;

void crash_watch(const char *folder, const char *name) {
    if (paths.folder)
        return;
    paths = (CrashPaths){
        .folder = memory_copy_text(folder),
        .log = memory_format("%s/%s.log", folder, name),
        .journal = memory_format("%s/%s.journal", folder, name),
    };
    crash_system_watch(&paths);
}

static bool write_texts(CrashOutput output, const char *const *texts) {
    bool is_written = true;
    for (; *texts; texts++)
        is_written = crash_system_write(output, *texts, strlen(*texts)) && is_written;
    return is_written;
}

#define WRITE(output, ...) write_texts(output, (const char *const[]){ __VA_ARGS__, NULL })

bool crash_report(const char *cause) {
    static atomic_flag has_begun = ATOMIC_FLAG_INIT;
    if (!paths.folder || atomic_flag_test_and_set(&has_begun))
        return false;

    bool has_log = WRITE(CRASH_LOG, "Vesper " VESPER_VERSION " crashed: ", cause, "\n");
    if (log_recent()[0])
        WRITE(CRASH_LOG, "\nIts last messages:\n", log_recent());
    Bytes journal = journal_contents();
    bool has_journal = journal.size > 0 && crash_system_write(CRASH_JOURNAL, journal.data, journal.size);

    WRITE(CRASH_TERMINAL, "vesper: crashed: ", cause, "\n");
    WRITE(CRASH_TERMINAL, has_log ? "vesper: the log is " : "vesper: cannot write ", paths.log, "\n");
    if (has_journal)
        WRITE(CRASH_TERMINAL, "vesper: the run's recording is ", paths.journal, "\n");
    return true;
}
