#include "platform/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "base/maths.h"
#include "base/names.h"
#include "base/random.h"
#include "platform/vfs.h"

enum {
    LONGEST_SOUND_SECONDS = 30,
    CHANNELS = 16,
    RATE = 44100,
    BUFFER_FRAMES = 1024,
    FADE_MS = 500,
    REPEAT_GAP_MS = 45, /* copies that start closer together only sound louder */
};

static const float CEILING = 0.95f;
static const float LIMITER_ATTACK = 1.0f / (0.001f * RATE);
static const float LIMITER_RECOVERY = 1.0f / (0.15f * RATE);

typedef struct {
    float left, right;
} StereoFrame;

/* Kept in sixteen bits, and in one channel if both are the same, which is a quarter of what the device takes. */
typedef struct {
    SoundRules rules;
    int16_t *samples;
    size_t frame_count, channel_count;
    bool is_broken;
    Uint64 started_at;
} Sound;

/* SDL_mixer has no pitch control, so each channel plays its own resampled copy. */
typedef struct {
    uint32_t sound;
    Mix_Chunk chunk;
    StereoFrame *frames;
    size_t capacity;
} Channel;

struct Mixer {
    bool is_open;
    Names paths;
    LIST_OF(Sound) sounds;
    Channel channels[CHANNELS];
    Random random;
    float effects_volume;
    float gain; /* the limiter's; only the audio thread touches it */

    char *track;
    bool is_track_due;
    Mix_Music *music;
    Bytes music_file;
};

Mixer *mixer_create(void) {
    Mixer *mixer = memory_zeroed(1, sizeof *mixer);
    mixer->gain = 1;
    mixer->effects_volume = 1;
    return mixer;
}

static float gain_allowed(StereoFrame frame) {
    return CEILING / max_float(max_float(fabsf(frame.left), fabsf(frame.right)), CEILING);
}

/* The gain heads for what the whole buffer allows. Following each frame alone, it would flatten every crest. */
static void limit(void *context, Uint8 *stream, int size) {
    Mixer *mixer = context;
    StereoFrame *frames = (void *)stream;
    size_t count = (size_t)size / sizeof *frames;
    float goal = 1;
    for (size_t i = 0; i < count; i++)
        goal = min_float(gain_allowed(frames[i]), goal);

    for (size_t i = 0; i < count; i++) {
        float gain = mixer->gain + (goal - mixer->gain) * (goal < mixer->gain ? LIMITER_ATTACK : LIMITER_RECOVERY);
        mixer->gain = min_float(gain, gain_allowed(frames[i]));
        frames[i].left *= mixer->gain;
        frames[i].right *= mixer->gain;
    }
}

bool mixer_open(Mixer *mixer) {
    if (mixer->is_open)
        return true;
    /* Mixing in floats leaves the peaks whole for the limiter. */
    mixer->is_open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                     Mix_OpenAudioDevice(RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (mixer->is_open) {
        Mix_AllocateChannels(CHANNELS);
        Mix_SetPostMix(limit, mixer);
    }
    return mixer->is_open;
}

static void drop_music(Mixer *mixer) {
    Mix_HaltMusic(); /* freeing a fading track would block until it ends */
    Mix_FreeMusic(mixer->music);
    free(mixer->music_file.data);
    mixer->music = NULL;
    mixer->music_file = (Bytes){ 0 };
}

void mixer_destroy(Mixer *mixer) {
    if (mixer->is_open) {
        Mix_HaltChannel(-1);
        drop_music(mixer);
        for (size_t i = 0; i < mixer->sounds.count; i++)
            free(mixer->sounds.items[i].samples);
        Mix_CloseAudio();
        Mix_Quit();
    }
    for (int i = 0; i < CHANNELS; i++)
        free(mixer->channels[i].frames);
    names_free(&mixer->paths);
    free(mixer->sounds.items);
    free(mixer->track);
    free(mixer);
}

uint32_t mixer_intern(Mixer *mixer, const char *path) {
    uint32_t number = names_intern(&mixer->paths, path);
    if (number > mixer->sounds.count)
        *LIST_ADD(mixer->sounds) = (Sound){ .rules = { .cap = 2, .variance = 0.5f, .volume = 1 } };
    return number;
}

const char *mixer_path(const Mixer *mixer, uint32_t sound) {
    return names_text(&mixer->paths, sound);
}

void mixer_set_rules(Mixer *mixer, uint32_t sound, SoundRules rules) {
    mixer->sounds.items[sound - 1].rules = rules;
}

/* SDL_mixer picks a decoder by content, so only these two formats are let near it. */
static Mix_MusicType read_audio(const char *path, Bytes *file, Problem *problem) {
    if (!vfs_read(path, file, problem))
        return MUS_NONE;
    if (file->size > 35 && memcmp(file->data, "OggS", 4) == 0 && memcmp(file->data + 29, "vorbis", 6) == 0)
        return MUS_OGG;
    if (file->size > 12 && memcmp(file->data, "RIFF", 4) == 0 && memcmp(file->data + 8, "WAVE", 4) == 0)
        return MUS_WAV;
    free(file->data);
    problem_set(problem, "is neither Ogg Vorbis nor WAV");
    return MUS_NONE;
}

bool mixer_check(const char *path, Problem *problem) {
    Bytes file;
    if (read_audio(path, &file, problem) == MUS_NONE)
        return false;
    free(file.data);
    return true;
}

/* An effect is decoded whole, and a small file can hold hours of silence. */
static bool is_short_enough(const Bytes *file, Mix_MusicType type, Problem *problem) {
    Mix_Music *stream = Mix_LoadMUSType_RW(SDL_RWFromConstMem(file->data, (int)file->size), type, 1);
    if (!stream)
        return problem_set(problem, "cannot be played: %s", Mix_GetError());
    double seconds = Mix_MusicDuration(stream);
    Mix_FreeMusic(stream);
    return seconds <= LONGEST_SOUND_SECONDS ||
           problem_set(problem, "is longer than %d seconds; put it in music/", LONGEST_SOUND_SECONDS);
}

static void keep_samples(Sound *sound, const Mix_Chunk *chunk) {
    const StereoFrame *frames = (const void *)chunk->abuf;
    sound->frame_count = chunk->alen / sizeof *frames;
    sound->channel_count = 1;
    for (size_t i = 0; i < sound->frame_count; i++)
        sound->channel_count = frames[i].left != frames[i].right ? 2 : sound->channel_count;

    sound->samples = memory_zeroed(sound->frame_count * sound->channel_count + 1, sizeof *sound->samples);
    for (size_t i = 0; i < sound->frame_count; i++) {
        int16_t *kept = sound->samples + i * sound->channel_count;
        kept[sound->channel_count - 1] = (int16_t)(clamp_float(frames[i].right, -1, 1) * INT16_MAX);
        kept[0] = (int16_t)(clamp_float(frames[i].left, -1, 1) * INT16_MAX);
    }
}

static bool load_sound(Sound *sound, const char *path, Problem *problem) {
    Bytes file;
    Mix_MusicType type = read_audio(path, &file, problem);
    if (type == MUS_NONE)
        return false;
    if (is_short_enough(&file, type, problem)) {
        Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1);
        if (chunk)
            keep_samples(sound, chunk);
        else
            problem_set(problem, "cannot be played: %s", Mix_GetError());
        Mix_FreeChunk(chunk);
    }
    free(file.data);
    return sound->samples != NULL;
}

void mixer_prepare(Mixer *mixer, uint32_t number) {
    Problem unheeded;
    if (mixer->is_open && number > 0 && number <= mixer->sounds.count && !mixer->sounds.items[number - 1].samples)
        load_sound(&mixer->sounds.items[number - 1], mixer_path(mixer, number), &unheeded);
}

/* Returns -1 when the sound must give way. */
static int choose_channel(const Mixer *mixer, uint32_t number) {
    const SoundRules *rules = &mixer->sounds.items[number - 1].rules;
    uint32_t copies = 0;
    int chosen = -1;
    int lowest = (int)rules->priority;
    for (int i = 0; i < CHANNELS; i++) {
        uint32_t playing = Mix_Playing(i) ? mixer->channels[i].sound : 0;
        int priority = playing ? (int)mixer->sounds.items[playing - 1].rules.priority : -1;
        copies += playing == number;
        if (priority < lowest) {
            lowest = priority;
            chosen = i;
        }
    }
    return copies < rules->cap ? chosen : -1;
}

static float between(const int16_t *sample, size_t stride, float share) {
    return ((float)sample[0] + (float)(sample[stride] - sample[0]) * share) / INT16_MAX;
}

static void resample(Channel *channel, const Sound *sound, double step) {
    size_t stride = sound->channel_count;
    size_t count = sound->frame_count > 2 ? (size_t)((double)(sound->frame_count - 2) / step) : 0;
    channel->frames = memory_reserve(channel->frames, &channel->capacity, count + 1, sizeof(StereoFrame));
    for (size_t i = 0; i < count; i++) {
        double place = (double)i * step;
        size_t whole = (size_t)place;
        const int16_t *frame = sound->samples + whole * stride;
        float share = (float)(place - (double)whole);
        channel->frames[i] = (StereoFrame){ between(frame, stride, share), between(frame + stride - 1, stride, share) };
    }
    channel->chunk = (Mix_Chunk){
        .abuf = (Uint8 *)channel->frames,
        .alen = (Uint32)(count * sizeof(StereoFrame)),
        .volume = MIX_MAX_VOLUME,
    };
}

bool mixer_play(Mixer *mixer, uint32_t number, float semitones, Problem *problem) {
    if (!mixer->is_open || number == 0 || number > mixer->sounds.count)
        return true;
    Sound *sound = &mixer->sounds.items[number - 1];
    if (sound->is_broken || (sound->started_at && SDL_GetTicks64() < sound->started_at + REPEAT_GAP_MS))
        return true;
    if (!sound->samples && !load_sound(sound, mixer_path(mixer, number), problem)) {
        sound->is_broken = true;
        return false;
    }

    int chosen = choose_channel(mixer, number);
    if (chosen < 0)
        return true;
    Channel *channel = &mixer->channels[chosen];
    semitones += random_between(&mixer->random, -sound->rules.variance, sound->rules.variance);
    Mix_HaltChannel(chosen);
    resample(channel, sound, exp2(clamp_float(semitones, -24, 24) / 12.0));
    channel->sound = number;
    sound->started_at = SDL_GetTicks64();
    Mix_Volume(chosen, (int)(clamp_float(sound->rules.volume * mixer->effects_volume, 0, 1) * MIX_MAX_VOLUME));
    Mix_PlayChannel(chosen, &channel->chunk, 0);
    return true;
}

void mixer_play_music(Mixer *mixer, const char *path) {
    if (!mixer->is_open || (path && mixer->track && strcmp(path, mixer->track) == 0))
        return;
    free(mixer->track);
    mixer->track = path ? memory_copy_text(path) : NULL;
    mixer->is_track_due = path != NULL;
    Mix_FadeOutMusic(FADE_MS);
}

bool mixer_update(Mixer *mixer, const char **path, Problem *problem) {
    if (!mixer->is_track_due || Mix_PlayingMusic())
        return true;
    mixer->is_track_due = false;
    *path = mixer->track;
    drop_music(mixer);

    Bytes file;
    Mix_MusicType type = read_audio(mixer->track, &file, problem);
    if (type == MUS_NONE)
        return false;
    mixer->music_file = file;
    mixer->music = Mix_LoadMUSType_RW(SDL_RWFromConstMem(file.data, (int)file.size), type, 1);
    bool is_playing = mixer->music && Mix_FadeInMusic(mixer->music, -1, FADE_MS) == 0;
    return is_playing || problem_set(problem, "cannot be played: %s", Mix_GetError());
}

void mixer_forget(Mixer *mixer, const char *path) {
    uint32_t number = names_find(&mixer->paths, path);
    if (number && mixer->is_open) {
        Sound *sound = &mixer->sounds.items[number - 1];
        free(sound->samples);
        *sound = (Sound){ .rules = sound->rules };
    }
    if (mixer->track && strcmp(path, mixer->track) == 0) {
        drop_music(mixer);
        mixer->is_track_due = true;
    }
}

void mixer_set_volumes(Mixer *mixer, float music, float effects) {
    mixer->effects_volume = clamp_float(effects, 0, 1);
    if (mixer->is_open)
        Mix_VolumeMusic((int)(clamp_float(music, 0, 1) * MIX_MAX_VOLUME));
}
