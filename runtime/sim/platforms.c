#include "sim/platforms.h"

void platforms_set(Platforms *platforms, int index, Platform platform) {
    if (platform.is_solid || platform.period == 0) {
        platform.travel = (Vec2){ 0, 0 };
        platform.period = 0;
    }
    platforms->items[index] = platform;
    platforms->count = max_int(platforms->count, index + 1);
}

Box platform_box(const Platform *platform, uint32_t tick) {
    if (platform->period == 0)
        return platform->home;
    float turn = (float)(tick % platform->period) / (float)platform->period + platform->phase;
    float share = (1 - vec2_from_angle(360 * turn).x) / 2;
    Vec2 offset = { floorf(platform->travel.x * share + 0.5f), floorf(platform->travel.y * share + 0.5f) };
    return box_moved(platform->home, offset);
}
