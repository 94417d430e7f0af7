#include "script/pattern.h"

#include <ctype.h>
#include <string.h>

enum {
    ITEM_CHARACTER, /* a letter, a dot, a class or a set */
    ITEM_OPEN,
    ITEM_CLOSE,
    ITEM_POSITION,
    ITEM_BALANCED,
    ITEM_FRONTIER,
    ITEM_SAME_AS_CAPTURE,
    ITEM_END,
};

typedef struct {
    Pattern *pattern;
    const char *next, *end;
    unsigned char open[PATTERN_CAPTURE_LIMIT];
    int open_count;
    bool is_closed[PATTERN_CAPTURE_LIMIT];
} Compiler;

static const char *read_character(Compiler *compiler, PatternItem *item) {
    const char *next = compiler->next;
    item->text.start = next;
    if (*next == '[') {
        next += next + 1 < compiler->end && next[1] == '^' ? 2 : 1;
        /* The first character of a set may be a ]. */
        for (bool is_first = true; next < compiler->end && (is_first || *next != ']'); is_first = false)
            next += *next == '%' && next + 1 < compiler->end ? 2 : 1;
        if (next == compiler->end)
            return "malformed pattern (missing ']')";
    } else if (*next == '%' && ++next == compiler->end) {
        return "malformed pattern (ends with '%')";
    }
    compiler->next = item->text.end = next + 1;
    return NULL;
}

static const char *read_bracket(Compiler *compiler, PatternItem *item) {
    Pattern *pattern = compiler->pattern;
    if (*compiler->next++ == ')') {
        if (compiler->open_count == 0)
            return "invalid pattern capture";
        item->kind = ITEM_CLOSE;
        item->capture = compiler->open[--compiler->open_count];
        compiler->is_closed[item->capture] = true;
        return NULL;
    }

    if (pattern->capture_count == PATTERN_CAPTURE_LIMIT)
        return "too many captures";
    bool is_position = compiler->next < compiler->end && *compiler->next == ')';
    item->kind = is_position ? ITEM_POSITION : ITEM_OPEN;
    item->capture = (unsigned char)pattern->capture_count++;
    pattern->is_position[item->capture] = is_position;
    compiler->is_closed[item->capture] = is_position;
    if (is_position)
        compiler->next++;
    else
        compiler->open[compiler->open_count++] = item->capture;
    return NULL;
}

/* Reads %b, %f or a digit after a %. */
static const char *read_special(Compiler *compiler, PatternItem *item) {
    char letter = compiler->next[1];
    compiler->next += 2;
    if (letter == 'b') {
        if (compiler->end - compiler->next < 2)
            return "malformed pattern (missing arguments to '%b')";
        *item = (PatternItem){ .kind = ITEM_BALANCED, .text.start = compiler->next };
        compiler->next += 2;
        return NULL;
    }
    if (letter == 'f') {
        item->kind = ITEM_FRONTIER;
        bool has_set = compiler->next < compiler->end && *compiler->next == '[';
        return has_set ? read_character(compiler, item) : "missing '[' after '%f' in pattern";
    }
    if (letter == '0' || !compiler->is_closed[letter - '1'])
        return "invalid capture index in pattern";
    *item = (PatternItem){ .kind = ITEM_SAME_AS_CAPTURE, .capture = (unsigned char)(letter - '1') };
    return NULL;
}

static const char *read_item(Compiler *compiler, PatternItem *item) {
    const char *next = compiler->next;
    bool is_last = next + 1 == compiler->end;
    *item = (PatternItem){ .kind = ITEM_CHARACTER };
    if (*next == '(' || *next == ')')
        return read_bracket(compiler, item);
    if (*next == '%' && !is_last && (next[1] == 'b' || next[1] == 'f' || isdigit((unsigned char)next[1])))
        return read_special(compiler, item);
    if (*next == '$' && is_last) {
        item->kind = ITEM_END;
        compiler->next++;
        return NULL;
    }

    const char *fault = read_character(compiler, item);
    if (!fault && compiler->next < compiler->end && *compiler->next && strchr("*+-?", *compiler->next))
        item->repeat = *compiler->next++;
    return fault;
}

const char *pattern_compile(Pattern *pattern, Slice text, Slice subject) {
    pattern->item_count = 0;
    pattern->capture_count = 0;
    pattern->subject = subject;
    pattern->steps_left = PATTERN_STEP_LIMIT;

    Compiler compiler = { .pattern = pattern, .next = text.start, .end = text.end };
    while (compiler.next < compiler.end) {
        if (pattern->item_count == PATTERN_ITEM_LIMIT)
            return "pattern too complex";
        const char *fault = read_item(&compiler, &pattern->items[pattern->item_count++]);
        if (fault)
            return fault;
    }
    return compiler.open_count > 0 ? "unfinished capture" : NULL;
}

/* The manual no longer lists %z, but Lua still takes it. */
static int is_zero(int character) {
    return character == 0;
}

static bool is_in_class(int character, int letter) {
    static const char LETTERS[] = "acdglpsuwxz";
    static int (*const TESTS[])(int) = {
        isalpha, iscntrl, isdigit, isgraph, islower, ispunct, isspace, isupper, isalnum, isxdigit, is_zero,
    };
    const char *found = letter ? strchr(LETTERS, tolower(letter)) : NULL;
    if (!found)
        return character == letter;
    return (TESTS[found - LETTERS](character) != 0) != (isupper(letter) != 0);
}

static bool is_in_set(int character, Slice set) {
    const unsigned char *next = (const unsigned char *)set.start + 1;
    const unsigned char *last = (const unsigned char *)set.end - 1;
    bool is_negated = *next == '^';
    for (next += is_negated; next < last;) {
        int length = *next == '%' ? 2 : next[1] == '-' && next + 2 < last ? 3 : 1;
        bool is_member =
            length == 2 ? is_in_class(character, next[1]) : *next <= character && character <= next[length - 1];
        if (is_member)
            return !is_negated;
        next += length;
    }
    return is_negated;
}

static bool accepts(Pattern *pattern, const PatternItem *item, const char *place) {
    pattern->steps_left -= item->text.end - item->text.start;
    if (place == pattern->subject.end || pattern->steps_left < 0)
        return false;
    unsigned char character = (unsigned char)*place;
    switch (*item->text.start) {
    case '.':
        return true;
    case '%':
        return is_in_class(character, (unsigned char)item->text.start[1]);
    case '[':
        return is_in_set(character, item->text);
    default:
        return *item->text.start == *place;
    }
}

static const char *skip_balanced(Pattern *pattern, const char *brackets, const char *place) {
    if (place == pattern->subject.end || *place != brackets[0])
        return NULL;
    long depth = 1;
    while (++place < pattern->subject.end && --pattern->steps_left >= 0) {
        if (*place == brackets[1] && --depth == 0)
            return place + 1;
        if (*place != brackets[1] && *place == brackets[0])
            depth++;
    }
    return NULL;
}

static const char *skip_same_text(Pattern *pattern, int capture, const char *place) {
    Slice text = pattern->captures[capture];
    ptrdiff_t length = text.end - text.start;
    if (pattern->is_position[capture] || length > pattern->subject.end - place)
        return NULL;
    pattern->steps_left -= length;
    return memcmp(text.start, place, (size_t)length) == 0 ? place + length : NULL;
}

static bool is_frontier(Pattern *pattern, Slice set, const char *place) {
    pattern->steps_left -= set.end - set.start;
    unsigned char before = place == pattern->subject.start ? 0 : (unsigned char)place[-1];
    unsigned char after = place == pattern->subject.end ? 0 : (unsigned char)*place;
    return !is_in_set(before, set) && is_in_set(after, set);
}

/* Matches an item that can match in only one way. */
static const char *match_once(Pattern *pattern, const PatternItem *item, const char *place) {
    switch (item->kind) {
    case ITEM_OPEN:
    case ITEM_POSITION:
        pattern->captures[item->capture] = (Slice){ place, place };
        return place;
    case ITEM_CLOSE:
        pattern->captures[item->capture].end = place;
        return place;
    case ITEM_BALANCED:
        return skip_balanced(pattern, item->text.start, place);
    case ITEM_FRONTIER:
        return is_frontier(pattern, item->text, place) ? place : NULL;
    case ITEM_SAME_AS_CAPTURE:
        return skip_same_text(pattern, item->capture, place);
    case ITEM_END:
        return place == pattern->subject.end ? place : NULL;
    default:
        return accepts(pattern, item, place) ? place + 1 : NULL;
    }
}

static const char *match_from(Pattern *pattern, int index, const char *place);

static const char *match_repeated(Pattern *pattern, int index, const char *place) {
    const PatternItem *item = &pattern->items[index];
    if (item->repeat == '-') {
        const char *end = match_from(pattern, index + 1, place);
        while (!end && accepts(pattern, item, place))
            end = match_from(pattern, index + 1, ++place);
        return end;
    }

    ptrdiff_t count = 0;
    while (!(item->repeat == '?' && count == 1) && accepts(pattern, item, place + count))
        count++;
    const char *end = NULL;
    for (ptrdiff_t fewest = item->repeat == '+'; !end && count >= fewest && pattern->steps_left >= 0; count--)
        end = match_from(pattern, index + 1, place + count);
    return end;
}

static const char *match_from(Pattern *pattern, int index, const char *place) {
    for (; place && index < pattern->item_count; index++) {
        if (--pattern->steps_left < 0)
            return NULL;
        if (pattern->items[index].repeat)
            return match_repeated(pattern, index, place);
        place = match_once(pattern, &pattern->items[index], place);
    }
    return place;
}

const char *pattern_match_at(Pattern *pattern, const char *place) {
    return match_from(pattern, 0, place);
}
