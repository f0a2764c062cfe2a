/* Loaded before the C library, this makes each flush take 10 ms longer, as on a cheap disk. */
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
    usleep(10000);
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    usleep(10000);
    return syscall(SYS_fdatasync, file);
}
