#include "platform/input.h"

#include <SDL.h>

#include "base/memory.h"
#include "platform/disk.h"

/* The last event's path, which is ours to free. */
static char *dropped_path;

static char typed_text[SDL_TEXTINPUTEVENT_TEXT_SIZE];

void input_start(void) {
    /* Where controllers cannot be had, the keyboard and mouse still work. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_stop(void) {
    SDL_free(dropped_path);
    dropped_path = NULL;
    SDL_Quit();
}

static bool translate_controller(const SDL_Event *from, InputEvent *event) {
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(from->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from->cdevice.which));
        *event = (InputEvent){ .type = "unplugged" };
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *event = (InputEvent){ .type = "button", .value = (float)(from->cbutton.state == SDL_PRESSED) };
        event->name = SDL_GameControllerGetStringForButton(from->cbutton.button);
        return event->name != NULL;
    case SDL_CONTROLLERAXISMOTION:
        *event = (InputEvent){ .type = "axis", .value = (float)from->caxis.value / SDL_JOYSTICK_AXIS_MAX };
        event->name = SDL_GameControllerGetStringForAxis(from->caxis.axis);
        return event->name != NULL;
    default:
        return false;
    }
}

static bool translate(const SDL_Event *from, InputEvent *event) {
    switch (from->type) {
    case SDL_QUIT:
        *event = (InputEvent){ .type = "quit" };
        return true;
    case SDL_WINDOWEVENT:
        *event = (InputEvent){ .type = "unfocused" };
        return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *event = (InputEvent){ .type = "key", .value = (float)(from->key.state == SDL_PRESSED) };
        event->name = SDL_GetScancodeName(from->key.keysym.scancode);
        return !from->key.repeat && event->name[0];
    case SDL_TEXTINPUT:
        SDL_strlcpy(typed_text, from->text.text, sizeof typed_text);
        *event = (InputEvent){ .type = "text", .name = typed_text };
        return true;
    case SDL_MOUSEMOTION:
        *event = (InputEvent){ .type = "pointer", .x = from->motion.x, .y = from->motion.y };
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = (InputEvent){ .type = "mouse", .x = from->button.x, .y = from->button.y };
        event->name = from->button.button == SDL_BUTTON_LEFT ? "left" : "right";
        event->value = (float)(from->button.state == SDL_PRESSED);
        return from->button.button == SDL_BUTTON_LEFT || from->button.button == SDL_BUTTON_RIGHT;
    case SDL_DROPFILE:
        SDL_free(dropped_path);
        dropped_path = from->drop.file;
        if (dropped_path)
            disk_adopt_path(dropped_path);
        *event = (InputEvent){ .type = "drop", .name = dropped_path };
        return dropped_path != NULL;
    case SDL_MOUSEWHEEL:
        *event = (InputEvent){ .type = "wheel", .value = (float)from->wheel.y };
        return true;
    default:
        return translate_controller(from, event);
    }
}

bool input_poll(InputEvent *event) {
    SDL_Event from;
    while (SDL_PollEvent(&from)) {
        if (translate(&from, event))
            return true;
    }
    return false;
}

void input_set_typing(bool is_typing) {
    if (is_typing)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

char *input_clipboard(void) {
    char *held = SDL_GetClipboardText();
    char *text = memory_copy_text(held);
    SDL_free(held);
    return text;
}

const char *input_key_label(const char *name) {
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(name)));
    return label[0] ? label : name;
}
