#include "render/numbers.h"

#include <stdio.h>

enum {
    DIGIT_ADVANCE = 6,
    RISE = 10,
    SHAKE_TICKS = 6,
};

static const uint32_t COLORS[] = {
    [NUMBER_NORMAL] = 0xFFFFFF,
    [NUMBER_CRITICAL] = 0xFFD700,
    [NUMBER_HEAL] = 0x7DFF6A,
    [NUMBER_HURT] = 0xFF504A,
};

static void draw_number(Canvas *canvas, Assets *assets, const World *world, const Number *number, MapView view) {
    int age = NUMBER_TICKS - (int)(number->until - world->tick);
    int shake_ticks = number->style == NUMBER_CRITICAL ? SHAKE_TICKS : 0;
    int rise_ticks = number->style == NUMBER_HEAL ? NUMBER_TICKS : NUMBER_RISE_TICKS;
    float to_rise = 1 - clamp_float((float)(age - shake_ticks) / (float)rise_ticks, 0, 1);
    float opacity = clamp_float((float)(NUMBER_TICKS - age) / (NUMBER_TICKS - NUMBER_RISE_TICKS), 0, 1);

    char digits[12];
    int count = snprintf(digits, sizeof digits, "%u", number->value);
    float advance = DIGIT_ADVANCE * number->scale;
    float x = number->position.x - (float)view.left - advance * (float)(count - 1) / 2;
    x += age < shake_ticks ? (float)(age % 2 * 2 - 1) : 0;
    float y = number->position.y - (float)view.top - RISE * (1 - to_rise * to_rise);

    /* The sheet's ten frames are the digits, so a tenth of its time is one digit. */
    uint32_t clip = world->effects.feedback.digits_clip;
    int digit_time = assets_duration(assets, clip) / 10;
    for (int i = 0; i < count; i++) {
        Stamp stamp = {
            .image = assets_image(assets, clip, (int64_t)(digits[i] - '0') * digit_time),
            .x = (int)floorf(x + advance * (float)i),
            .y = (int)floorf(y),
            .paint.tint = (uint32_t)(255 * opacity) << 24 | COLORS[number->style],
            .scale = number->scale,
        };
        if (stamp.image)
            canvas_stamp(canvas, &stamp);
    }
}

void numbers_draw(Canvas *canvas, Assets *assets, const World *world, MapView view) {
    for (int i = 0; i < NUMBER_LIMIT; i++) {
        if (world->effects.numbers[i].until > world->tick)
            draw_number(canvas, assets, world, &world->effects.numbers[i], view);
    }
}
