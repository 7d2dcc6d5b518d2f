/* Calls a public function, notes that it was swept, and checks what holds for all of its kind. */
#pragma once

#include "support/test.h"
#include "sweep/any.h"

#define CALL(function, ...) (call_begin(#function), function(__VA_ARGS__))
/* Adds the last argument, an error or NULL. Is whether the call was accepted. */
#define TRY(function, ...) call_check_status(CALL(function, __VA_ARGS__, call_error()))
/* Adds the last two arguments, a buffer or NULL and a size. Is the text's whole length. */
#define WRITE(function, ...) \
    (call_choose_buffer(), call_check_text(CALL(function, __VA_ARGS__, call_buffer(), call_size())))
/* As an argument that the function cannot do without: `pointer`, or now and then NULL. */
#define OR_NULL(pointer) (call_passes_null((pointer) == NULL) ? NULL : (pointer))

/* Whether it was called and, if it has a status, both accepted and refused. */
bool was_swept(const char *function);

/* Each makes one object from any arguments, and calls all of its functions. */
void sweep_tubes(void);
void sweep_grid(void);
void sweep_cards(void);
void sweep_match(void);

/* For the macros. */
void call_begin(const char *function);
bool call_passes_null(bool is_null);
ParlourError *call_error(void);
bool call_check_status(ParlourStatus status);
void call_choose_buffer(void);
char *call_buffer(void);
size_t call_size(void);
size_t call_check_text(size_t length);
