/* Writing to files, links, pipes and descriptors. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): POSIX asks for it. */

#include "support.h"
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LARGE = 1 << 18, WRITERS = 4 };

static char folder[32];

static void enter_new_folder(void)
{
    snprintf(folder, sizeof folder, "armymen-XXXXXX");
    ck_assert(mkdtemp(folder) && !chdir(folder));
}

/* Gives the number of files that were left in it. */
static int remove_folder(void)
{
    int count = 0;
    DIR *listing = opendir(".");
    ck_assert_ptr_nonnull(listing);
    for (struct dirent *entry; (entry = readdir(listing));)
        count += !unlink(entry->d_name);
    closedir(listing);
    ck_assert(!chdir("..") && !rmdir(folder));
    return count;
}

/* Valid until the next call. */
static const char *contents(const char *path)
{
    static char text[64];
    int file = open(path, O_RDONLY);
    memset(text, 0, sizeof text);
    ck_assert(file >= 0 && read(file, text, sizeof text - 1) >= 0 && !close(file));
    return text;
}

static int ending_of(pid_t child)
{
    int ending;
    ck_assert_int_eq(waitpid(child, &ending, 0), child);
    return ending;
}

static const struct {
    const char *path;
    int descriptor;
} streams[] = {
    {"/dev/stdout", 1},       {"/dev/stderr", 2},    {"/dev/fd/40", 40},
    {"/dev/./fd//40", 40},    {"link-to-stdout", 1},
#ifdef __linux__
    {"/proc/self/fd/40", 40},
#endif
};

/* As a shell's > and >> leave it. */
START_TEST(a_descriptor_is_written_where_it_stands)
{
    enter_new_folder();
    int file = open("all", O_WRONLY | O_CREAT | (_i % 2 ? O_APPEND : 0), 0600);
    ck_assert(write(file, "before ", 7) == 7 && !symlink("/dev/stdout", "link-to-stdout"));
    pid_t child = fork();
    if (!child)
        _exit(dup2(file, streams[_i / 2].descriptor) < 0 ||
              am_text_write("text", streams[_i / 2].path, NULL));
    ck_assert(!ending_of(child) && write(file, " after", 6) == 6 && !close(file));
    SAME_TEXT(contents("all"), "before text after");
    ck_assert_int_eq(remove_folder(), 2);
}
END_TEST

START_TEST(a_file_that_is_open_for_reading_is_left_alone)
{
    char path[32];
    enter_new_folder();
    OK(am_text_write("input", "file", &error));
    int file = open("file", O_RDONLY);
    snprintf(path, sizeof path, "/dev/fd/%d", file);
    FAILS(am_text_write("text", path, &error), AM_BAD_FILE, "Bad file descriptor");
    close(file);
    SAME_TEXT(contents("file"), "input");
    remove_folder();
}
END_TEST

START_TEST(a_full_pipe_that_does_not_block_is_waited_for)
{
    static char data[LARGE];
    char path[32];
    int ends[2];
    ck_assert(!pipe(ends) && !fcntl(ends[1], F_SETFL, O_NONBLOCK));
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    pid_t child = fork();
    if (!child)
        _exit(am_file_write(data, sizeof data, path, NULL));
    close(ends[1]);
    ssize_t total = 0;
    for (ssize_t size; (size = read(ends[0], data, 64)) > 0;)
        total += size;
    ck_assert(total == LARGE && !ending_of(child) && !close(ends[0]));
}
END_TEST

START_TEST(a_named_pipe_is_written_to)
{
    char text[8] = "";
    enter_new_folder();
    ck_assert(!mkfifo("pipe", 0600));
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    OK(am_text_write("text", "pipe", &error));
    ck_assert(read(reader, text, sizeof text) == 4 && !close(reader));
    SAME_TEXT(text, "text");
    remove_folder();
}
END_TEST

START_TEST(bytes_of_any_kind_are_written)
{
    enter_new_folder();
    OK(am_file_write("\x89PNG\0\r\n and no more", 7, "file", &error));
    ck_assert_mem_eq(contents("file"), "\x89PNG\0\r\n", 8);
    FAILS(am_file_write(NULL, 1, "file", &error), AM_BAD_ARGUMENT, "data is NULL");
    FAILS(am_file_write("", 0, NULL, &error), AM_BAD_ARGUMENT, "path is NULL");
    OK(am_file_write("", 0, "file", &error));
    SAME_TEXT(contents("file"), "");
    ck_assert_int_eq(remove_folder(), 1);
}
END_TEST

START_TEST(a_dangling_link_is_followed)
{
    enter_new_folder();
    ck_assert(!mkdir("in", 0700) && !symlink("in/second", "first") &&
              !symlink("../file", "in/second") && !symlink("loop", "loop"));
    OK(am_text_write("text", "first", &error));
    SAME_TEXT(contents("file"), "text");
    FAILS(am_text_write("text", "loop", &error), AM_BAD_FILE, "loop: ");
    ck_assert(!unlink("in/second") && !rmdir("in") && remove_folder() == 3);
}
END_TEST

START_TEST(a_file_keeps_its_mode_owner_and_group)
{
    struct stat old, new;
    enter_new_folder();
    OK(am_text_write("old", "file", &error));
    ck_assert(geteuid() || !chown("file", 1234, 5678)); /* only root can give a file away */
    ck_assert(!chmod("file", 04640) && !stat("file", &old));
    OK(am_text_write("new", "file", &error));
    ck_assert(!stat("file", &new) && new.st_ino != old.st_ino);
    ck_assert(new.st_uid == old.st_uid &&new.st_gid == old.st_gid &&new.st_mode == old.st_mode);
    remove_folder();
}
END_TEST

START_TEST(a_name_may_be_as_long_as_the_file_system_allows)
{
    char name[2048] = "";
    enter_new_folder();
    long longest = pathconf(".", _PC_NAME_MAX);
    ck_assert(longest > 0 && longest < 2000);
    memset(name, 'n', (size_t)longest);
    OK(am_text_write("old", name, &error));
    OK(am_text_write("new", name, &error));
    SAME_TEXT(contents(name), "new");
    name[longest] = 'n';
    FAILS(am_text_write("new", name, &error), AM_BAD_FILE, "too long");
    ck_assert_int_eq(remove_folder(), 1);
}
END_TEST

static void die(int cause)
{
    (void)cause;
    raise(SIGKILL);
}

START_TEST(killed_writers_leave_no_pile_of_drafts)
{
    enter_new_folder();
    OK(am_text_write("old", "file", &error));
    for (int i = 0; i < 5; i++) {
        pid_t child = fork();
        if (!child) {
            signal(SIGXFSZ, die);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
            _exit(am_text_write("cut off halfway", "file", NULL));
        }
        int ending = ending_of(child);
        ck_assert(WIFSIGNALED(ending));
    }
    SAME_TEXT(contents("file"), "old");
    OK(am_text_write("new", "another", &error));
    ck_assert_int_eq(remove_folder(), 2);
}
END_TEST

/* Gives NULL if the file held its own name after every write. */
static void *write_own_name(void *name)
{
    for (int i = 0; i < 500; i++) {
        char text[8] = "";
        int file = am_text_write(name, name, NULL) ? -1 : open(name, O_RDONLY);
        if (file < 0 || read(file, text, sizeof text - 1) < 0 || close(file) ||
            strcmp(text, name) != 0)
            return name;
    }
    return NULL;
}

START_TEST(writers_in_one_folder_keep_to_their_own_drafts)
{
    char names[WRITERS][2] = {"a", "b", "c", "c"};
    pthread_t threads[WRITERS];
    enter_new_folder();
    for (int i = 0; i < WRITERS; i++)
        ck_assert(!pthread_create(&threads[i], NULL, write_own_name, names[i]));
    for (int i = 0; i < WRITERS; i++) {
        void *failed;
        ck_assert(!pthread_join(threads[i], &failed) && !failed);
    }
    ck_assert_int_eq(remove_folder(), 3);
}
END_TEST

static _Thread_local bool folder_synced_with_file_in_place;

/* Takes the place of the system's, since a sync leaves no other trace. */
int fsync(int file)
{
    struct stat about;
    folder_synced_with_file_in_place = !fstatat(file, "file", &about, 0);
    return 0;
}

START_TEST(the_folder_is_synced_after_the_rename)
{
    enter_new_folder();
    OK(am_text_write("text", "file", &error));
    ck_assert(folder_synced_with_file_in_place);
    remove_folder();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_descriptor_is_written_where_it_stands, 0, 2 * COUNT(streams));
    tcase_add_test(tests, a_file_that_is_open_for_reading_is_left_alone);
    tcase_add_test(tests, a_full_pipe_that_does_not_block_is_waited_for);
    tcase_add_test(tests, a_named_pipe_is_written_to);
    tcase_add_test(tests, bytes_of_any_kind_are_written);
    tcase_add_test(tests, a_dangling_link_is_followed);
    tcase_add_test(tests, a_file_keeps_its_mode_owner_and_group);
    tcase_add_test(tests, a_name_may_be_as_long_as_the_file_system_allows);
    tcase_add_test(tests, killed_writers_leave_no_pile_of_drafts);
    tcase_add_test(tests, writers_in_one_folder_keep_to_their_own_drafts);
    tcase_add_test(tests, the_folder_is_synced_after_the_rename);
}
