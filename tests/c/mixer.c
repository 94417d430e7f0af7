/* The mixer, heard through SDL's driver that writes the sound to a file. */
#include "platform/mixer.h"

#include <SDL.h>
#include <sys/stat.h>

#include "platform/disk.h"
#include "support.h"

enum {
    RATE = 44100,
    FRAME_SIZE = 2 * sizeof(float),
    TONE_SECONDS = 4,
};

static void write_tone(const char *name, double hertz) {
    enum {
        COUNT = TONE_SECONDS * RATE
    };
    typedef struct {
        char riff[4];
        uint32_t size;
        char wave_format[8];
        uint32_t format_size;
        uint16_t encoding, channels;
        uint32_t rate, bytes_per_second;
        uint16_t frame_size, bits;
        char data[4];
        uint32_t data_size;
        int16_t samples[COUNT];
    } Wav;
    Wav *wav = kept(memory_zeroed(1, sizeof *wav));
    *wav = (Wav){ "RIFF", sizeof *wav - 8, "WAVEfmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16, "data", sizeof wav->samples };
    for (int i = 0; i < COUNT; i++)
        wav->samples[i] = (int16_t)(30000 * sin(2 * M_PI * hertz * i / RATE));
    write_bytes(name, wav, sizeof *wav);
}

/* Puts what is in audio/ into an archive. */
static void mount_audio(void) {
    Problem problem;
    zip_folder("audio", "audio.pak");
    assert_true(mount("audio.pak", &problem));
}

static Mixer *open_mixer(void) {
    mount_audio();
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", scratch("heard.raw"), true);
    setenv("SDL_DISKAUDIODELAY", "3", true);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES); /* the driver warns that it is in use */
    Mixer *mixer = mixer_create();
    assert_true(mixer_open(mixer));
    return mixer;
}

static long frames_written(void) {
    struct stat status;
    assert_int_equal(stat(scratch("heard.raw"), &status), 0);
    return status.st_size / FRAME_SIZE;
}

typedef struct {
    const float *samples;
    size_t count;
    float peak;
} Heard;

/* Waits for an amount of sound rather than of time, then closes the mixer. */
static Heard listen(Mixer *mixer, int seconds) {
    long wanted = frames_written() + (long)seconds * RATE;
    for (int waits = 0; frames_written() < wanted; waits++) {
        assert_that(waits < 20000, "the driver has stopped");
        SDL_Delay(5);
    }
    mixer_destroy(mixer);
    SDL_Quit();

    Bytes bytes = read_bytes("heard.raw");
    Heard heard = { (const void *)bytes.data, bytes.size / sizeof(float) };
    for (size_t i = 0; i < heard.count; i++)
        heard.peak = max_float(heard.peak, fabsf(heard.samples[i]));
    return heard;
}

/* Counts the waves in the left channel's first half second of sound. */
static int pitch_of(Heard heard) {
    size_t start = 0;
    while (start < heard.count && heard.samples[start] == 0)
        start++;
    assert_true(start + RATE + 2 < heard.count);
    int waves = 0;
    for (size_t i = start; i < start + RATE; i += 2)
        waves += heard.samples[i] < 0 && heard.samples[i + 2] >= 0;
    return 2 * waves;
}

static void play(Mixer *mixer, const char *path, float volume, float semitones) {
    Problem problem;
    uint32_t sound = mixer_intern(mixer, path);
    mixer_set_rules(mixer, sound, (SoundRules){ .cap = 1, .volume = volume });
    assert_that(mixer_play(mixer, sound, semitones, &problem), "%s", problem.text);
}

TEST(an_effect_from_the_archive_is_heard_at_its_pitch_and_volume) {
    write_tone("audio/hit.wav", 440);
    Mixer *mixer = open_mixer();
    play(mixer, "pack/hit.wav", 0.5f, 12);
    Heard heard = listen(mixer, 1);
    assert_near(pitch_of(heard), 880, 4);
    assert_near(heard.peak, 0.5 * 30000 / 32768, 0.01);
}

TEST(ogg_music_from_the_archive_is_heard) {
    Bytes track;
    Problem problem;
    assert_that(disk_read(SOURCE_ROOT "/assets/music/boss.ogg", SIZE_MAX, &track, &problem), "%s", problem.text);
    write_bytes("audio/boss.ogg", kept(track.data), track.size);
    Mixer *mixer = open_mixer();
    mixer_play_music(mixer, "pack/boss.ogg");
    const char *failed = NULL;
    assert_that(mixer_update(mixer, &failed, &problem), "%s", problem.text);
    assert_true(listen(mixer, 2).peak > 0.05);
}

TEST(a_sound_that_is_saved_again_is_heard_anew) {
    write_tone("audio/hit.wav", 440);
    Mixer *mixer = open_mixer();
    Problem problem;
    uint32_t sound = mixer_intern(mixer, "pack/hit.wav");
    mixer_set_rules(mixer, sound, (SoundRules){ .cap = 2, .volume = 0 });
    assert_true(mixer_play(mixer, sound, 0, &problem));

    write_tone("audio/hit.wav", 660);
    mount_audio();
    mixer_forget(mixer, "pack/hit.wav");
    mixer_set_rules(mixer, sound, (SoundRules){ .cap = 2, .volume = 1 });
    assert_true(mixer_play(mixer, sound, 0, &problem));
    assert_near(pitch_of(listen(mixer, 1)), 660, 4);
}

TEST(a_mass_of_loud_sounds_never_clips) {
    for (int i = 0; i < 20; i++)
        write_tone(kept(memory_format("audio/%d.wav", i)), 100 + 37 * i);
    Mixer *mixer = open_mixer();
    for (int i = 0; i < 20; i++)
        play(mixer, kept(memory_format("pack/%d.wav", i)), 1, 0);
    Heard heard = listen(mixer, 1);
    assert_near(heard.peak, 0.95, 0.001);

    /* A clipped wave would lie flat along its peak. */
    size_t at_peak = 0;
    for (size_t i = 0; i < heard.count; i++)
        at_peak += fabsf(heard.samples[i]) > 0.949f;
    assert_that(at_peak < RATE / 50, "%zu samples are at the peak", at_peak);
}

TEST(a_file_that_cannot_be_played_is_reported_once_and_stays_silent) {
    write_text("audio/hit.ogg", "ID3 and the rest of an MP3 file that was given another name");
    Mixer *mixer = open_mixer();
    Problem problem;
    uint32_t sound = mixer_intern(mixer, "pack/hit.ogg");
    assert_false(mixer_play(mixer, sound, 0, &problem));
    assert_contains(problem.text, "neither Ogg Vorbis nor WAV");
    assert_true(mixer_play(mixer, sound, 0, &problem));

    const char *failed = NULL;
    mixer_play_music(mixer, "pack/lost.ogg");
    assert_false(mixer_update(mixer, &failed, &problem));
    assert_string_equal(failed, "pack/lost.ogg");
    assert_true(mixer_update(mixer, &failed, &problem));
    assert_near(listen(mixer, 1).peak, 0, 0);
}

TEST(with_no_sound_device_everything_is_skipped) {
    setenv("SDL_AUDIODRIVER", "none-such", true);
    Mixer *mixer = mixer_create();
    assert_false(mixer_open(mixer));

    Problem problem;
    const char *failed = NULL;
    assert_true(mixer_play(mixer, mixer_intern(mixer, "pack/hit.wav"), 0, &problem));
    mixer_play_music(mixer, "pack/boss.ogg");
    assert_true(mixer_update(mixer, &failed, &problem));
    mixer_destroy(mixer);
    SDL_Quit();
}

TOPIC(MIXER_TESTS, cmocka_unit_test(an_effect_from_the_archive_is_heard_at_its_pitch_and_volume),
      cmocka_unit_test(ogg_music_from_the_archive_is_heard), cmocka_unit_test(a_mass_of_loud_sounds_never_clips),
      cmocka_unit_test(a_sound_that_is_saved_again_is_heard_anew),
      cmocka_unit_test(a_file_that_cannot_be_played_is_reported_once_and_stays_silent),
      cmocka_unit_test(with_no_sound_device_everything_is_skipped));
