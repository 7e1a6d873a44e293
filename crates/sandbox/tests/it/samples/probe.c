/* Tries one thing, named by the first argument, on the target given by the second. Exits with 0
   if it worked and 1 if it was refused. Every probe is bounded, since tests also run it unconfined. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PROBE(name, worked) if (!strcmp(argv[1], name)) return !(worked)
#define MEBIBYTE (1L << 20)

static int connects(int type, int port) {
    struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, type, 0), (void *)&to, sizeof to) == 0;
}

static int connects_locally(const char *name, int abstract) {
    struct sockaddr_un to = {AF_UNIX};
    strcpy(to.sun_path + abstract, name);
    int length = sizeof to.sun_family + abstract + strlen(name);
    return connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&to, length) == 0;
}

static int in_a_child(pid_t (*attempt)(void)) {
    int status;
    if (fork() == 0) _exit(attempt() < 0);
    return wait(&status) > 0 && status == 0;
}

static pid_t new_group(void) { return setpgid(0, 0); }

static pid_t sibling(void) {
    long pid = syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0);
    if (pid == 0) _exit(0);
    return pid;
}

static void *nap(void *unused) { sleep(10); return unused; }

static int starts(int count, int threads) {
    for (pthread_t thread; count > 0; count--) {
        pid_t child = threads ? -pthread_create(&thread, 0, nap, 0) : fork();
        if (child < 0) return 0;
        if (child == 0 && !threads) _exit(nap(0) != 0);
    }
    return 1;
}

static int forks_in_turn(int count) {
    while (count-- > 0) if (!in_a_child(getpid)) return 0;
    return 1;
}

static int kills_its_child(void) {
    pid_t child = fork();
    if (child == 0) _exit(nap(0) != 0);
    return kill(child, SIGKILL) == 0 && wait(0) == child;
}

static int leaves_a_child(int lasting) {
    pid_t child = fork();
    if (child == 0) _exit(nap(0) != 0);
    FILE *file = fopen("pids", "w");
    fprintf(file, "%d %d\n", getpid(), child);
    fclose(file);
    if (lasting) nap(0);
    return child > 0;
}

static int holds(long mebibytes, long piece) {
    for (; mebibytes > 0; mebibytes -= piece) {
        volatile char *block = malloc(piece * MEBIBYTE);
        if (!block) return 0;
        for (long at = 0; at < piece * MEBIBYTE; at += 4096) block[at] = 1;
    }
    return 1;
}

static int holds_together(long mebibytes) {
    for (int child = 0; child < 4; child++)
        if (fork() == 0) { holds(mebibytes / 4, 1); sleep(1); _exit(0); }
    while (wait(0) > 0) {}
    return 1;
}

static int holds_reserved(long mebibytes) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    char *block = mmap(0, mebibytes * MEBIBYTE, PROT_READ | PROT_WRITE, flags, -1, 0);
    return block != MAP_FAILED && memset(block, 1, mebibytes * MEBIBYTE) && sleep(1) == 0;
}

static int works(long milliseconds) {
    while (clock() < milliseconds * (CLOCKS_PER_SEC / 1000)) {}
    return 1;
}

static int works_in_turn(int count) {
    while (count-- > 0) { if (fork() == 0) _exit(!works(50)); wait(0); }
    return 1;
}

static int dozes(int count) {
    while (count-- > 0) usleep(5000);
    return 1;
}

static int writes(int file, long kibibytes) {
    static char block[1024];
    while (kibibytes-- > 0) if (write(file, block, sizeof block) != sizeof block) return 0;
    return 1;
}

static int fills(int files, long kibibytes, int hidden) {
    for (char name[16]; files > 0; files--) {
        sprintf(name, "%d", files);
        int file = open(name, O_WRONLY | O_CREAT, 0600);
        if (hidden) unlink(name);
        if (!writes(file, kibibytes)) return 0;
        if (!hidden) close(file);
    }
    return !hidden || sleep(1) == 0;
}

static int raises_its_limit(void) {
    struct rlimit none = {RLIM_INFINITY, RLIM_INFINITY};
    return setrlimit(RLIMIT_FSIZE, &none) == 0;
}

static int limit_is_over(int resource, long value) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_max > (rlim_t)value;
}

int main(int argc, char **argv) {
    const char *path = argc > 2 ? argv[2] : "";
    int number = atoi(path);
    struct rlimit no_core = {0, 0};

    PROBE("read", open(path, O_RDONLY) >= 0);
    PROBE("list", opendir(path));
    PROBE("write", writes(open(path, O_WRONLY | O_CREAT | O_APPEND, 0600), 1));
    PROBE("remove", unlink(path) == 0);
    PROBE("move", rename(path, "taken") == 0);
    PROBE("link", link(path, "linked") == 0);
    PROBE("symlink", symlink(path, "linked") == 0);
    PROBE("mkdir", mkdir("folder", 0700) == 0);
    PROBE("mkfifo", mkfifo("pipe", 0600) == 0);
    PROBE("truncate", truncate(path, 0) == 0);
    PROBE("open-truncating", open(path, O_RDONLY | O_TRUNC) >= 0);
    PROBE("chmod", chmod(path, 0666) == 0);
    PROBE("fchmod", fchmod(open(path, O_RDONLY), 0666) == 0);
    PROBE("chown", chown(path, getuid(), getgid()) == 0);
    PROBE("touch", utimensat(AT_FDCWD, path, 0, 0) == 0);
    PROBE("lock", flock(open(path, O_RDONLY), LOCK_EX) == 0);
    PROBE("spy", inotify_add_watch(inotify_init(), path, IN_ALL_EVENTS) >= 0);
    PROBE("descriptor", fcntl(number, F_GETFD) >= 0);
    PROBE("variable", getenv(path));

    PROBE("tcp", connects(SOCK_STREAM, number));
    PROBE("udp", connects(SOCK_DGRAM, number));
    PROBE("unix", connects_locally(path, 0));
    PROBE("abstract", connects_locally(path, 1));
    PROBE("socket", socket(number, SOCK_DGRAM, 0) >= 0);

    PROBE("kill", kill(number, SIGCONT) == 0);
    PROBE("tkill", syscall(SYS_tkill, number, SIGCONT) == 0);
    PROBE("tgkill", syscall(SYS_tgkill, number, number, SIGCONT) == 0);
    PROBE("sigqueue", sigqueue(number, SIGCONT, (union sigval){0}) == 0);
    PROBE("pidfd", syscall(SYS_pidfd_open, number, 0) >= 0);
    PROBE("fcntl-owner", fcntl(1, F_SETOWN, number) == 0);
    PROBE("ioctl-async", ioctl(1, FIOASYNC, &(int){0}) == 0);
    PROBE("prlimit", prlimit(number, RLIMIT_CORE, &no_core, 0) == 0);
    PROBE("renice", setpriority(PRIO_PROCESS, number, 19) == 0);
    PROBE("hide", prctl(PR_SET_DUMPABLE, 0) == 0);
    PROBE("new-session", in_a_child(setsid));
    PROBE("new-group", in_a_child(new_group));
    PROBE("sibling", sibling() > 0);
    PROBE("kill-child", kills_its_child());
    PROBE("abort", (abort(), 0));
    PROBE("leave-child", leaves_a_child(0));
    PROBE("stay-with-child", leaves_a_child(1));

    PROBE("processes", starts(number, 0));
    PROBE("threads", starts(number, 1));
    PROBE("forks-in-turn", forks_in_turn(number));
    PROBE("memory", holds(number, 2));
    PROBE("memory-at-once", malloc(number * MEBIBYTE));
    PROBE("memory-together", holds_together(number));
    PROBE("memory-reserved", holds_reserved(number));
    PROBE("memory-shared", mmap(0, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED);
    PROBE("memory-file", memfd_create("hoard", 0) >= 0);
    PROBE("overflow", ((volatile char *)malloc(4))[number] || 1);
    PROBE("work", works(number));
    PROBE("work-in-turn", works_in_turn(number));
    PROBE("sleep", usleep(number * 1000) == 0);
    PROBE("doze", dozes(number));
    PROBE("stdout", writes(1, number));
    PROBE("stderr", writes(2, number));
    PROBE("big-file", fills(1, number, 0));
    PROBE("files", fills(number, 64, 0));
    PROBE("empty-files", fills(number, 0, 0));
    PROBE("hidden-files", fills(number, 64, 1));
    PROBE("raise-limit", raises_its_limit());
    PROBE("core", limit_is_over(RLIMIT_CORE, 1));
    PROBE("descriptors", limit_is_over(RLIMIT_NOFILE, 256));
    PROBE("spin-unwatched", limit_is_over(RLIMIT_CPU, 60));
    return 2;
}
