/*
 * Usage: meter PROGRAM [ARGUMENT...]
 *
 * Runs the program once for each line  NAME WALL_MS MEMORY_KB OUTPUT_BYTES  of standard input, with the
 * files NAME.in, NAME.out and NAME.err as its streams, and stops it past any of those bounds.
 * Answers each with a line  CPU_MS WALL_MS PEAK_KB EXIT_CODE SIGNAL STOPPED_FOR HAS_STRAYS.
 * Ends without an answer if the program cannot be started.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOTHING, TIME, MEMORY, OUTPUT };
enum { TICK_MS = 10, ERROR_BYTES = 64 * 1024 };

typedef struct {
  double maxWallMs, maxKb, maxBytes;
  int in, out, err;
  double cpuMs, wallMs, peakKb;
  unsigned long code;
  int signal, stoppedFor, hasStrays;
} Run;

static int cutTo(int file, double bytes) {
  struct stat status;
  return fstat(file, &status) == 0 && status.st_size > bytes && ftruncate(file, (off_t)bytes) == 0;
}

static int mustStop(Run *run, double residentKb) {
  cutTo(run->err, ERROR_BYTES);
  if (cutTo(run->out, run->maxBytes)) run->stoppedFor = OUTPUT;
  else if (!run->stoppedFor && run->wallMs > run->maxWallMs) run->stoppedFor = TIME;
  else if (!run->stoppedFor && residentKb > run->maxKb) run->stoppedFor = MEMORY;
  return run->stoppedFor;
}

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#include <psapi.h>

static double peakKb(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters;
  return GetProcessMemoryInfo(process, &counters, sizeof counters) ? counters.PeakWorkingSetSize / 1024.0 : 0;
}

/* The program's part of our own command line, so that its quoting and characters stay intact. */
static wchar_t *programLine(void) {
  wchar_t *at = GetCommandLineW();
  int skipped = 0, quoted = 0;
  for (; *at && skipped < 1; at++) {
    if (*at == L'"') quoted = !quoted;
    else if (*at == L' ' && !quoted) skipped++;
  }
  return at;
}

static int execute(char **command, Run *run) {
  STARTUPINFOW startup = {0};
  PROCESS_INFORMATION child;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION usage = {0};
  HANDLE job = CreateJobObjectW(NULL, NULL);
  DWORD code = 0, start;
  (void)command;

  /* The job ends the whole tree when it is closed, and keeps a crash from opening a dialog. */
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = (HANDLE)_get_osfhandle(run->in);
  startup.hStdOutput = (HANDLE)_get_osfhandle(run->out);
  startup.hStdError = (HANDLE)_get_osfhandle(run->err);
  if (!CreateProcessW(NULL, programLine(), NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &child)) return 0;
  if (!AssignProcessToJobObject(job, child.hProcess)) {
    TerminateProcess(child.hProcess, 1);
    return 0;
  }
  ResumeThread(child.hThread);

  start = GetTickCount();
  while (WaitForSingleObject(child.hProcess, TICK_MS) == WAIT_TIMEOUT) {
    run->wallMs = GetTickCount() - start;
    if (mustStop(run, peakKb(child.hProcess))) TerminateJobObject(job, 1);
  }
  GetExitCodeProcess(child.hProcess, &code);
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &usage, sizeof usage, NULL);
  run->cpuMs = (usage.TotalUserTime.QuadPart + usage.TotalKernelTime.QuadPart) / 1e4;
  run->peakKb = peakKb(child.hProcess);
  run->code = code;
  CloseHandle(child.hThread);
  CloseHandle(child.hProcess);
  CloseHandle(job);
  return 1;
}

#else
#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>

#ifdef __APPLE__
#include <libproc.h>
enum { MAXRSS_PER_KB = 1024 };

static double residentKb(pid_t pid) {
  struct proc_taskinfo task;
  return proc_pidinfo(pid, PROC_PIDTASKINFO, 0, &task, sizeof task) > 0 ? task.pti_resident_size / 1024.0 : 0;
}
#else
enum { MAXRSS_PER_KB = 1 };

static double residentKb(pid_t pid) {
  char path[40];
  double pages = 0;
  FILE *file;
  sprintf(path, "/proc/%d/statm", (int)pid);
  if (!(file = fopen(path, "r"))) return 0;
  if (fscanf(file, "%*f %lf", &pages) != 1) pages = 0;
  fclose(file);
  return pages * sysconf(_SC_PAGESIZE) / 1024;
}
#endif

static double milliseconds(struct timeval time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; }

static double nowMs(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void limit(int resource, rlim_t wanted) {
  struct rlimit value;
  getrlimit(resource, &value);
  value.rlim_cur = wanted < value.rlim_max ? wanted : value.rlim_max;
  setrlimit(resource, &value);
}

static void wake(int signal) { (void)signal; }

static void tickEvery(int ms) {
  struct sigaction action = {0};
  struct itimerval timer = {{0, 0}, {0, 0}};
  action.sa_handler = wake;
  timer.it_value.tv_usec = timer.it_interval.tv_usec = ms * 1000;
  sigaction(SIGALRM, &action, NULL);
  setitimer(ITIMER_REAL, &timer, NULL);
}

static int execute(char **command, Run *run) {
  struct rusage usage = {0};
  int status = 0, lifeline[2];
  char byte;
  pid_t parent = getppid(), child;
  double start = nowMs();
  if (pipe(lifeline) != 0 || (child = fork()) < 0) return 0;
  if (child == 0) {
    dup2(run->in, 0);
    dup2(run->out, 1);
    dup2(run->err, 2);
    limit(RLIMIT_STACK, 256 << 20);
    limit(RLIMIT_CORE, 0);
    execvp(command[0], command);
    kill(0, SIGKILL);
  }
  close(lifeline[1]);

  tickEvery(TICK_MS);
  while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) {
    /* Whoever asked for this run has died, and cannot end our process group. */
    if (getppid() != parent) kill(0, SIGKILL);
    run->wallMs = nowMs() - start;
    if (mustStop(run, residentKb(child))) kill(child, SIGKILL);
  }
  tickEvery(0);

  run->cpuMs = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
  run->peakKb = (double)usage.ru_maxrss / MAXRSS_PER_KB;
  run->code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  run->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  /* The pipe stays open while any process that the program started is alive. */
  fcntl(lifeline[0], F_SETFL, O_NONBLOCK);
  run->hasStrays = read(lifeline[0], &byte, 1) != 0;
  close(lifeline[0]);
  return 1;
}
#endif

static int openStream(const char *name, const char *suffix, int flags) {
  char path[50];
  sprintf(path, "%s.%s", name, suffix);
  return open(path, flags, 0600);
}

int main(int argc, char **argv) {
  const int writing = O_WRONLY | O_CREAT | O_APPEND;
  for (;;) {
    Run run = {0};
    char name[40];
    if (argc < 2 || scanf("%39s %lf %lf %lf", name, &run.maxWallMs, &run.maxKb, &run.maxBytes) != 4) return 0;
    run.in = openStream(name, "in", O_RDONLY);
    run.out = openStream(name, "out", writing);
    run.err = openStream(name, "err", writing);
    if (run.in < 0 || run.out < 0 || run.err < 0 || !execute(argv + 1, &run)) return 1;
    mustStop(&run, 0);
    close(run.in);
    close(run.out);
    close(run.err);
    printf("%.1f %.0f %.0f %lu %d %d %d\n", run.cpuMs, run.wallMs, run.peakKb, run.code, run.signal, run.stoppedFor, run.hasStrays);
    fflush(stdout);
  }
}
