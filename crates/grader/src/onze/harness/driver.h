/* What the code generated for one student needs from driver.c. It includes no header, so that it
   changes nothing for the student's file. */

enum recre_shape { RECRE_FIXED, RECRE_POINTED, RECRE_LINKED };

/* A row of integers in the student's memory. */
struct recre_place {
    enum recre_shape shape;
    void *address;        /* of the row if it is fixed, else of the pointer to it; 0 if out of reach */
    long count;           /* of a fixed row */
    long stride;          /* the size of an element */
    long offset, size;    /* of the integer in its element */
    int is_signed;
    long next, previous;  /* the offsets of a list's links, or -1 */
    int owns_row;         /* whether loading it allocates the row */
};

/* Makes the calls that the file recre.calls asks for, and writes recre.answers. */
int recre_serve(void (*const *benches)(void), void (*each_global)(void));

void recre_restore(void *global, long size);
void recre_provide(void *pointer, long size);
void *recre_output(void);
int recre_is_readable(const void *address);
void recre_load(const struct recre_place *place);
void recre_begin_call(void);
void recre_paint_stack(void);
void recre_end_call(void);
void recre_dump(const struct recre_place *place);

/* Runs the student's main until it calls recre_leave_main. */
void recre_enter_main(void *student_main);
void recre_leave_main(void);
