/* Linked into a student's goose: deals the scripted rolls, answers prompts, and marks both in the
   output. `table.rs` writes the script in the environment and reads the marks. */
#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

#define WEAK __attribute__((weak))
enum { ROLL_RANGE = 32768, MOST_FRAMES = 24, MOST_SPARE_DRAWS = 20000 };
enum { SAME_ANSWERS = 6, MOST_ANSWERS = 300, MOST_CLOSING_ANSWERS = 12 };

static unsigned faces, repeat, wide, salt, stack_byte, expected_rolls;
static char *rolls;
static unsigned die_draws, spare_draws, answers_since_roll, answers_since_draw;

static const char *setting(const char *name) { return getenv(name) ? getenv(name) : ""; }

static void load_script(void) {
    if (rolls) return;
    rolls = (char *)setting("RECRE_ROLLS");
    sscanf(setting("RECRE_SETUP"), "%u %u %u %u %u %u", &faces, &repeat, &wide, &salt, &stack_byte,
           &expected_rolls);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    dup2(1, 2);
}

static void mark(char kind, unsigned site, unsigned unscripted) {
    char text[40];
    fflush(stdout);
    write(1, text, sprintf(text, "\036\001%c %u %u\036", kind, site, unscripted));
}

static void stop(char why) {
    mark(why, 0, 0);
    _exit(0);
}

static uint64_t mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u + 0x9e3779b97f4a7c15u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

/* ---- Chance ---- */

struct calls { intptr_t places[MOST_FRAMES]; int count; };

static _Unwind_Reason_Code note_call(struct _Unwind_Context *frame, void *list) {
    struct calls *calls = list;
    intptr_t place = (intptr_t)_Unwind_GetIP(frame) - (intptr_t)mark;
    int done = place < -(1 << 24) || place > 1 << 24 || calls->count == MOST_FRAMES;
    for (int index = 0; index < calls->count; index++) done |= calls->places[index] == place;
    if (done) return _URC_END_OF_STACK;
    calls->places[calls->count++] = place;
    return _URC_NO_REASON;
}

/* A site is the chain of calls that leads to a draw, up to the system's libraries or a recursion.
   It tells the die from a message picked at random, even through a shared helper. */
static unsigned current_site(void) {
    struct calls calls = {{0}, 0};
    _Unwind_Backtrace(note_call, &calls);
    uint64_t site = 0;
    while (calls.count > 0) site = mix(site + calls.places[--calls.count]);
    return site;
}

static int is_spare(unsigned site) {
    for (char *rest = (char *)setting("RECRE_SPARE"); *rest;)
        if (strtoul(rest, &rest, 10) == site) return 1;
    return 0;
}

static unsigned next_roll(unsigned site, uint64_t unscripted) {
    static unsigned value;
    answers_since_roll = 0;
    if (die_draws++ % repeat == 0) {
        if (!*rolls) stop('M');
        value = strtoul(rolls, &rolls, 10);
        mark('R', site, unscripted);
    }
    return value;
}

/* A number from `low` to `high`. `state` follows what the real generator would hold, which shows a
   die that is seeded alike before each roll. */
uint64_t recre_draw(uint64_t low, uint64_t high, uint64_t *state) {
    load_script();
    unsigned site = current_site();
    *state = mix(*state + 1);
    answers_since_draw = 0;
    if (is_spare(site)) {
        mark('S', site, 0);
        if (++spare_draws > MOST_SPARE_DRAWS) stop('L');
        uint64_t bits = mix(mix(salt) + spare_draws);
        return high - low + 1 ? low + bits % (high - low + 1) : bits;
    }
    /* Stretch the roll over the range, keeping its place in it and its remainder. */
    uint64_t roll = next_roll(site, *state), step = (high - low) / ROLL_RANGE + 1;
    if (step == 1) return roll;
    uint64_t stretched = low + roll * step + mix(roll) % step;
    return stretched - stretched % faces + roll % faces;
}

static uint64_t library_state;

WEAK int rand(void) {
    load_script();
    return recre_draw(0, wide ? INT32_MAX : ROLL_RANGE - 1, &library_state);
}
WEAK void srand(unsigned seed) { library_state = seed; }
WEAK double drand48(void) { return recre_draw(0, INT32_MAX, &library_state) / 2147483648.0; }
WEAK long lrand48(void) { return recre_draw(0, INT32_MAX, &library_state); }
WEAK long random(void) { return rand(); }

/* ---- Answers, made up when the program asks ---- */
#ifdef __GLIBC__
#include <wchar.h>

/* The phase's answer at first. If the question keeps coming, each of the others in turn. */
static size_t next_answer(char *line) {
    load_script();
    int closing = die_draws >= expected_rolls * repeat;
    if (answers_since_draw++ >= (closing ? MOST_CLOSING_ANSWERS : MOST_ANSWERS)) stop('W');
    mark('A', 0, 0);
    const char *answer =
        setting(closing ? "RECRE_CLOSING" : die_draws ? "RECRE_PLAYING" : "RECRE_OPENING");
    for (unsigned asked = closing ? 0 : answers_since_roll % MOST_ANSWERS; asked >= SAME_ANSWERS; asked--) {
        answer = strchr(answer, '\n');
        answer = answer ? answer + 1 : setting("RECRE_OTHERS");
    }
    answers_since_roll++;
    return sprintf(line, "%.*s\n", (int)strcspn(answer, "\n"), answer);
}

static ssize_t read_answer(void *unused, char *into, size_t room) {
    static char line[256];
    static size_t length, sent;
    if (sent == length) length = next_answer(line), sent = 0;
    if (room > length - sent) room = length - sent;
    memcpy(into, line + sent, room);
    sent += room;
    return room;
}

int recre_key(void) {
    char line[256];
    next_answer(line);
    return line[0] == '\n' ? '\r' : line[0];
}

ssize_t __read(int, void *, size_t);
WEAK ssize_t read(int file, void *into, size_t room) {
    return file == 0 ? read_answer(NULL, into, room) : __read(file, into, room);
}

/* This must come before the C++ library ties `cin` to `stdin`. */
static void replace_input(void) { stdin = fopencookie(NULL, "r", (cookie_io_functions_t){read_answer}); }
__attribute__((section(".preinit_array"), used)) static void (*early)(void) = replace_input;

/* Such a stream has no wide side, and `sync_with_stdio(false)` would go around it. */
WEAK wint_t getwc(FILE *file) { return getc(file); }
WEAK wint_t ungetwc(wint_t letter, FILE *file) { return ungetc(letter, file); }
WEAK int _ZNSt8ios_base15sync_with_stdioEb(int synchronised) { return 1; }

/* ---- What a variable holds before it is given a value ---- */

static void fill_stack(void) {
    char below[1 << 16];
    memset(below, stack_byte, sizeof below);
}

/* The linker calls this in place of `main`. */
int __real_main(int, char **, char **);
int __wrap_main(int count, char **arguments, char **environment) {
    load_script();
    fill_stack();
    return __real_main(count, arguments, environment);
}
#endif
