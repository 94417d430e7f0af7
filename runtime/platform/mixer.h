/* Sound effects and music, read from the file tree. Sixteen channels are shared by cap and priority, and a limiter
 * keeps the sum from clipping. Until it is opened, or with no sound device, everything here is silently skipped. */
#pragma once

#include <stdint.h>

#include "base/log.h"

typedef struct Mixer Mixer;

typedef struct {
    uint32_t priority; /* with every channel busy it takes one from a lower priority */
    uint32_t cap;      /* how many copies may sound at once */
    float variance;    /* semitones of random pitch, up and down */
    float volume;
} SoundRules;

Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);

/* Returns false when there is no sound device. */
bool mixer_open(Mixer *mixer);

/* Sounds are numbered from 1 by path, and read when first played. */
uint32_t mixer_intern(Mixer *mixer, const char *path);
const char *mixer_path(const Mixer *mixer, uint32_t sound);
void mixer_set_rules(Mixer *mixer, uint32_t sound, SoundRules rules);

/* Reads a sound ahead of need. Whatever is wrong with it is left for `mixer_play` to report. */
void mixer_prepare(Mixer *mixer, uint32_t sound);

/* A file that cannot be played is reported once, and then skipped until it is forgotten. */
bool mixer_play(Mixer *mixer, uint32_t sound, float semitones, Problem *problem);

/* Whether a file is in a format that is played. It needs no sound device. */
bool mixer_check(const char *path, Problem *problem);

/* Fades over to a track, which loops. NULL fades to silence. */
void mixer_play_music(Mixer *mixer, const char *path);

/* Call each frame: it starts the next track once the last has faded. `*path` names a track that failed. */
bool mixer_update(Mixer *mixer, const char **path, Problem *problem);

/* Reads a changed file again when it is next needed. */
void mixer_forget(Mixer *mixer, const char *path);

void mixer_set_volumes(Mixer *mixer, float music, float effects);
