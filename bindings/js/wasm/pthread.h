/* WebAssembly has no threads here. Refused one, a simulation does the work on its caller's. */
#ifndef WASM_PTHREAD_H
#define WASM_PTHREAD_H

typedef int pthread_t, pthread_attr_t;

#define pthread_attr_init(attributes) ((void)(attributes), 1)
#define pthread_attr_setstacksize(attributes, size) 1
#define pthread_attr_destroy(attributes) (void)0
#define pthread_create(thread, attributes, function, argument) ((void)(argument), 1)
#define pthread_join(thread, result) (void)0

#endif
