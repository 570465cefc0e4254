#include "tests/server/directory_machines.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <linux/sched.h>

#include "shared/base/text.h"
#include "tests/support/test.h"

#define SHELL_START "PATH=$PATH:/usr/sbin:/sbin; set -e; "

enum {
    PATIENCE = 60 // seconds
};

static bool write_setting(const char *path, char *text) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool written = file >= 0 && write(file, text, strlen(text)) > 0;
    close(file);
    free(text);
    return written;
}

static bool become_root_of_own_network(void) {
    uid_t user = geteuid();
    gid_t group = getegid();
    return syscall(SYS_unshare, CLONE_NEWUSER | CLONE_NEWNET) == 0 &&
           write_setting("/proc/self/setgroups", text_duplicate("deny")) &&
           write_setting("/proc/self/uid_map", text_format("0 %u 1", user)) &&
           write_setting("/proc/self/gid_map", text_format("0 %u 1", group));
}

const char *machines_begin(void) {
    if (syscall(SYS_unshare, CLONE_NEWNET) != 0 && !become_root_of_own_network()) {
        return "this user may not make network namespaces";
    }
    unsetenv("SALIENT_LAN");
    Process trial = process_start(
        ARGUMENTS("sh", "-c",
                  SHELL_START
                  "ip link add name one type veth peer name two; ip link add name hub type bridge;"
                  "echo 1 >/proc/sys/net/ipv4/ip_forward; nft 'add table ip t;"
                  "add chain ip t c { type nat hook postrouting priority 100; };"
                  "add rule ip t c masquerade'"));
    int code = process_finish(&trial, PATIENCE);
    process_free(&trial);
    return code == 0 ? NULL : "ip, nft, or the kernel's veth, bridge or NAT cannot be used";
}

Machine machine_create(const char *home) {
    assert_int_equal(syscall(SYS_unshare, CLONE_NEWNET), 0);
    Machine machine = {open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC), home};
    machine_do(&machine, "ip link set lo up");
    return machine;
}

void machine_enter(const Machine *machine) {
    static const char *const FOLDERS[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                          "XDG_CACHE_HOME"};
    assert_int_equal(syscall(SYS_setns, machine->network, CLONE_NEWNET), 0);
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        setenv(FOLDERS[i], machine->home, true);
    }
}

void machine_do(const Machine *machine, const char *format, ...) {
    char script[1024] = SHELL_START;
    va_list values;
    va_start(values, format);
    vsnprintf(script + strlen(script), sizeof script - strlen(script), format, values);
    va_end(values);
    Process shell = machine_start(machine, ARGUMENTS("sh", "-c", script));
    assert_that(process_finish(&shell, PATIENCE) == 0, "%s: %s", script, process_output(&shell));
    process_free(&shell);
}

void machine_plug(const Machine *machine, const char *address, const Machine *hub,
                  const char *gateway) {
    machine_do(hub,
               "ip link add name to%d up master hub type veth peer name eth0 netns /proc/%d/fd/%d",
               machine->network, getpid(), machine->network);
    // A link is not listed as running until a moment after it is brought up.
    machine_do(machine,
               "ip address add %s dev eth0; ip link set eth0 up;"
               "until ip link show eth0 | grep -q 'state UP'; do sleep 0.02; done",
               address);
    if (gateway) {
        machine_do(machine, "ip route add default via %s", gateway);
    }
}

Process machine_start(const Machine *machine, const char *const *arguments) {
    ARRAY(const char *) line = {0};
    static const char *const MERGER[] = {"sh", "-c", "exec \"$@\" 2>&1", "sh"};
    array_append(&line, MERGER, COUNT_OF(MERGER));
    do {
        array_push(&line, *arguments);
    } while (*arguments++);
    machine_enter(machine);
    Process process = process_start(line.items);
    array_free(&line);
    return process;
}
