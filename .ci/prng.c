/* Wine 8 lacks bcryptprimitives.dll, without which no Rust program starts. This stands in for it. */
#include <stddef.h>

unsigned char SystemFunction036(void *bytes, unsigned long count);

int ProcessPrng(void *bytes, size_t count) {
    return SystemFunction036(bytes, (unsigned long)count);
}
