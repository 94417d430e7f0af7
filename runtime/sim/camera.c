#include "sim/camera.h"

#include "sim/world.h"

/* Shares of the view. */
static const float LOOK_AHEAD = 0.11f;
static const float LOOK_ABOVE = 0.1f;
static const float RISE_LIMIT = 0.22f;
static const float FALL_LIMIT = 0.14f;

/* Shares of what is left, each tick. */
static const float TURN_EASE = 0.03f;
static const float CLIMB_EASE = 0.08f;
static const float GLIDE_EASE = 0.1f;

static float view_start(float focus, float size, float low, float high) {
    if (high - low <= size)
        return floorf(low + (high - low - size) / 2);
    return clamp_float(floorf(focus) - floorf(size / 2), low, high - size);
}

static Vec2 resting_offset(const World *world) {
    const Player *player = &world->player;
    Vec2 size = world->view_size;
    return (Vec2){ player->facing.x * size.x * LOOK_AHEAD, player->position.y - size.y * LOOK_ABOVE };
}

/* It follows the ground that the player lands on, and a jump only once that nears the edge of the view. */
static void ease_offset(World *world) {
    const Player *player = &world->player;
    Vec2 *offset = &world->camera.offset;
    Vec2 resting = resting_offset(world);
    if (player->input.x != 0)
        offset->x += (resting.x - offset->x) * TURN_EASE;
    if (player->runner.body.ground)
        offset->y += (resting.y - offset->y) * CLIMB_EASE;
    float height = world->view_size.y;
    offset->y =
        clamp_float(offset->y, player->position.y - height * FALL_LIMIT, player->position.y + height * RISE_LIMIT);
}

static Vec2 wanted_corner(const World *world) {
    const Camera *camera = &world->camera;
    Vec2 focus = world->player.position;
    if (world->gravity > 0)
        focus = (Vec2){ floorf(focus.x) + floorf(camera->offset.x), camera->offset.y };
    Box bounds = camera->is_bounded ? camera->bounds : (Box){ 0, 0, world->terrain.size.x, world->terrain.size.y };
    return (Vec2){ view_start(focus.x, world->view_size.x, bounds.left, bounds.right),
                   view_start(focus.y, world->view_size.y, bounds.top, bounds.bottom) };
}

static float glide(float from, float to, float least) {
    float step = floorf(fabsf(to - from) * GLIDE_EASE + least);
    return clamp_float(to, from - step, from + step);
}

void camera_follow(World *world) {
    if (world->gravity > 0)
        ease_offset(world);
    Vec2 corner = wanted_corner(world);
    if (world->camera.is_gliding) {
        float least = ceilf(world->player.speed) + 1;
        Vec2 next = { glide(world->view.left, corner.x, least), glide(world->view.top, corner.y, least) };
        world->camera.is_gliding = next.x != corner.x || next.y != corner.y;
        corner = next;
    }
    world->view = (Box){ corner.x, corner.y, corner.x + world->view_size.x, corner.y + world->view_size.y };
}

void camera_snap(World *world) {
    world->camera.offset = resting_offset(world);
    world->camera.is_gliding = false;
    camera_follow(world);
}

void camera_bound(World *world, const Box *bounds) {
    world->camera.is_bounded = bounds != NULL;
    world->camera.bounds = bounds ? *bounds : (Box){ 0 };
    world->camera.is_gliding = true;
}
