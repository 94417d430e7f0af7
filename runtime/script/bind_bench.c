/* native.bench: feeds the scene's own sprite batch and light map, as `scene_draw` does, with a known load. */
#include "script/fields.h"

enum {
    CANVAS_WIDTH = 320,
    CANVAS_HEIGHT = 180,
    LIGHT_RADIUS = 40,
};

typedef struct {
    uint32_t clip, count, lights, frame;
    Paint paint;
    bool turns;
} Load;

static void light(Scene *scene, Assets *assets, uint32_t count, Random *random) {
    canvas_clear(&scene->light_map, 0xFF404050);
    for (uint32_t i = 0; i < count; i++) {
        Stamp glow = { assets_glow(assets, LIGHT_RADIUS),
                       (int)random_between(random, 0, CANVAS_WIDTH),
                       (int)random_between(random, 0, CANVAS_HEIGHT),
                       { .tint = 0x40FFE6C8, .additive = true },
                       .scale = 1 };
        canvas_stamp(&scene->light_map, &glow);
    }
    canvas_apply_light(&scene->canvas, &scene->light_map);
}

/* sprites({ clip, count, frame, tint, turns, lights }): one frame of sprites at places that differ with its number */
static int sprites(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("clip", BITS, Load, clip),
        FIELD("count", INDEX, Load, count, .high = 1 << 21),
        FIELD("lights", INDEX, Load, lights, .high = 1 << 21),
        FIELD("frame", BITS, Load, frame),
        FIELD("tint", BITS, Load, paint.tint),
        FIELD("turns", FLAG, Load, turns),
        { 0 },
    };
    Load load = { .paint = PLAIN_PAINT };
    fields_read(L, 1, FIELDS, &load);
    Host *host = host_of(L);
    Scene *scene = &host->scene;
    scene_fit(scene, (Vec2){ CANVAS_WIDTH, CANVAS_HEIGHT });
    canvas_clear(&scene->canvas, 0xFF1A0F28);

    Random random = { load.frame };
    Stamp stamp = { assets_image(host->assets, load.clip, 0), .paint = load.paint, .scale = 1 };
    batch_begin(&scene->batch, &scene->canvas);
    for (uint32_t i = 0; i < load.count; i++) {
        uint64_t bits = hash_scramble((uint64_t)load.frame << 32 | i);
        stamp.x = (int)((bits & 0xFFFF) * CANVAS_WIDTH >> 16);
        stamp.y = (int)((bits >> 16 & 0xFFFF) * CANVAS_HEIGHT >> 16);
        stamp.mirrored = bits >> 32 & 1;
        stamp.angle = load.turns ? (float)(bits >> 48) * (360.0f / 0x10000) : 0;
        batch_add(&scene->batch, 0, stamp.y, &stamp);
    }
    batch_flush(&scene->batch);
    if (load.lights > 0)
        light(scene, host->assets, load.lights, &random);
    canvas_enlarge_from(&host->screen, &scene->canvas);
    return 0;
}

void bind_bench_open(lua_State *L) {
    vm_add_native(L, "bench", (luaL_Reg[]){ { "sprites", sprites }, { 0 } });
}
