/* Calls one of a student's functions many times. It knows nothing of the game: it fills places,
   scripts rand, and reports what the places hold. Both its files are 32-bit integers, in the order
   that protocol.rs writes and reads them. */
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "recre_driver.h"

#define WEAK __attribute__((weak))

enum {
    ENDLESS_STATUS = 97,
    TICK_MICROSECONDS = 250000,
    MOST_TICKS_IN_A_CALL = 3,
    MOST_DRAWS_IN_A_RUN = 3000000,
    MOST_CARDS = 256,
    MOST_GLOBALS = 256,
    PAINTED_WORDS = 1024,
    STACK_REACH = 1 << 20,
};

WEAK void *__asan_region_is_poisoned(void *start, size_t size);

static FILE *calls, *answers;
static int most_dumped, most_printed, largest_draw;
static int paint, steered_draws, steered_value, draws;
static uint64_t seed;
static uintptr_t live_stack;
static volatile sig_atomic_t ticks;
static char *cards[MOST_CARDS];
static void *hand_address;
static int card_count, globals_seen;
static jmp_buf outside_main;

static int take(void) {
    int32_t value = 0;
    return fread(&value, sizeof value, 1, calls) == 1 ? value : 0;
}

static void give(int32_t value) { fwrite(&value, sizeof value, 1, answers); }

/* SplitMix64. RAND_MAX itself never comes: in a real run it all but never does. */
static int draw(void) {
    uint64_t bits = seed += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return draws++ < steered_draws ? steered_value : (int)((bits ^ bits >> 31) % largest_draw);
}

WEAK int rand(void) { return draw(); }
WEAK long random(void) { return draw(); }
WEAK void srand(unsigned ignored) {}
WEAK void srandom(unsigned ignored) {}

/* Ticks count processor time, so a busy machine does not make a call look endless. */
static void tick(int signal) {
    if (++ticks > MOST_TICKS_IN_A_CALL) _exit(ENDLESS_STATUS);
}

static void start_ticking(void) {
    struct sigaction action = {.sa_handler = tick, .sa_flags = SA_RESTART};
    struct itimerval period = {{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &period, NULL);
}

static void give_printed(void) {
    long length = ftell(stdout);
    int kept = length < most_printed ? length : most_printed;
    give(kept);
    if (length == 0) return;
    rewind(stdout);
    while (kept-- > 0) give(getc(stdout));
    rewind(stdout);
}

int recre_serve(void (*const *benches)(void), void (*each_global)(void)) {
    calls = fopen("recre.calls", "rb");
    answers = fopen("recre.answers", "wb");
    if (!calls || !answers || !freopen("recre.printed", "w+b", stdout)) return 1;
    int bench = take(), count = take(), restores_globals = take();
    most_dumped = take();
    most_printed = take();
    largest_draw = take();
    start_ticking();
    for (long all_draws = 0; count-- > 0 && all_draws < MOST_DRAWS_IN_A_RUN; all_draws += draws) {
        paint = take();
        seed = take();
        steered_draws = take();
        steered_value = take();
        draws = ticks = card_count = globals_seen = 0;
        if (restores_globals) each_global();
        benches[bench]();
        give_printed();
        give(draws);
    }
    fflush(answers);
    _exit(0);
}

/* Notes a global's value the first time, and puts it back afterwards. */
void recre_restore(void *global, long size) {
    static void *copies[MOST_GLOBALS];
    if (globals_seen == MOST_GLOBALS) return;
    void **copy = &copies[globals_seen++];
    if (!*copy && (*copy = malloc(size))) memcpy(*copy, global, size);
    if (*copy && memcmp(global, *copy, size)) memcpy(global, *copy, size);
}

void recre_provide(void *pointer, long size) {
    if (!recre_is_readable(*(void **)pointer)) *(void **)pointer = calloc(1, size);
}

void *recre_output(void) { return stdout; }

/* False for null and wild pointers, past the end of an array, and in a frame that has returned. */
int recre_is_readable(const void *address) {
    uintptr_t place = (uintptr_t)address;
    if (place < 0x10000 || (place < live_stack && place > live_stack - STACK_REACH)) return 0;
    return !__asan_region_is_poisoned || !__asan_region_is_poisoned((void *)address, 1);
}

static char *first_element(const struct recre_place *place) {
    return place->shape == RECRE_FIXED || !place->address ? place->address : *(char **)place->address;
}

static char *next_element(const struct recre_place *place, char *element, long index) {
    if (place->shape == RECRE_LINKED) return *(char **)(element + place->next);
    return place->shape == RECRE_FIXED && index + 1 >= place->count ? NULL : element + place->stride;
}

static void allocate(const struct recre_place *place, int length) {
    char **link = place->address, *previous = NULL;
    *link = place->shape == RECRE_POINTED ? calloc(length, place->stride) : NULL;
    for (int i = 0; place->shape == RECRE_LINKED && i < length; i++) {
        *link = calloc(1, place->stride);
        if (place->previous >= 0) *(char **)(*link + place->previous) = previous;
        previous = *link;
        link = (char **)(previous + place->next);
    }
}

static void store(char *cell, long size, int value) {
    if (size == 1) *(int8_t *)cell = value;
    if (size == 2) *(int16_t *)cell = value;
    if (size == 4) *(int32_t *)cell = value;
    if (size == 8) *(int64_t *)cell = value;
}

static int fetch(const char *cell, long size, int is_signed) {
    if (size == 1) return is_signed ? *(int8_t *)cell : *(uint8_t *)cell;
    if (size == 2) return is_signed ? *(int16_t *)cell : *(uint16_t *)cell;
    return size == 4 ? *(int32_t *)cell : (int)*(int64_t *)cell;
}

void recre_load(const struct recre_place *place) {
    int length = take();
    if (length < 0) return;
    int is_hand = take(), filler = take(), given = take();
    if (place->shape != RECRE_FIXED && place->owns_row) allocate(place, length);
    char *element = first_element(place);
    for (int i = 0; i < length || i < given; i++) {
        int value = i < given ? take() : filler;
        if (!element || i >= length) continue;
        store(element + place->offset, place->size, value);
        if (is_hand && card_count < MOST_CARDS) cards[card_count++] = element;
        element = next_element(place, element, i);
    }
    if (is_hand) hand_address = place->address;
}

/* The marks tell a crash in the student's function from one in the harness. */
void recre_begin_call(void) {
    give(1);
    fflush(answers);
}

void recre_end_call(void) {
    live_stack = (uintptr_t)__builtin_frame_address(0);
    give(1);
    fflush(answers);
}

/* Decides what the next function's uninitialised variables hold. */
__attribute__((no_stack_protector)) void recre_paint_stack(void) {
    static int word;
    volatile int stack[PAINTED_WORDS];
    for (word = 0; word < PAINTED_WORDS; word++) stack[word] = paint;
}

void recre_dump(const struct recre_place *place) {
    static int values[2 * MOST_CARDS];
    int count = 0;
    char *element = first_element(place);
    /* A pointer to one of the hand's cards is a way to give its position. */
    if (place->shape != RECRE_FIXED && place->address != hand_address) {
        for (int i = 0; i < card_count; i++) {
            if (element == cards[i]) values[count++] = i;
        }
        if (count > 0) element = NULL;
    }
    while (element && count < most_dumped) {
        if (place->shape != RECRE_FIXED && !recre_is_readable(element + place->stride - 1)) break;
        values[count] = fetch(element + place->offset, place->size, place->is_signed);
        element = next_element(place, element, count++);
    }
    give(count);
    fwrite(values, sizeof *values, count, answers);
}

void recre_enter_main(void *student_main) {
    static char *arguments[] = {"onze", NULL};
    if (setjmp(outside_main)) return;
    recre_paint_stack();
    ((int (*)(int, char **))student_main)(1, arguments);
    exit(1);
}

void recre_leave_main(void) { longjmp(outside_main, 1); }
