/*
 * Usage: meter PROGRAM [ARGUMENT...]
 *
 * Runs the program once for each line  NAME CPU_MS MEMORY_KB STACK_KB OUTPUT_BYTES COUNT  of standard input,
 * with the files NAME.in, NAME.out and NAME.err as its streams, and stops it past any of those bounds.
 * COUNT more arguments follow the line, each ended by a zero byte. For Windows they are already quoted.
 * Answers each with a line  CPU_MS WALL_MS PEAK_KB EXIT_CODE SIGNAL STOPPED_FOR HAS_STRAYS.
 * Time and memory count every process that the program starts.
 * Ends without an answer if the program cannot be started.
 *
 * With METER_TALKS set, it serves one run, whose input and output are its descriptors 3 and 4. Meanwhile it prints
 * a line  busy  whenever the program has used CPU time, and takes it for idle only once the file NAME.stop is there.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOTHING, TIME, IDLE, MEMORY, OUTPUT };
enum { TICK_MS = 20, IDLE_WINDOW_MS = 500, IDLE_CPU_MS = 25, MOST_ERROR_BYTES = 8 << 20, KEPT_ERROR_BYTES = 64 << 10 };

enum { MOST_WORDS = 1024, MOST_LINE = 32768 };

typedef struct {
  char **moreArguments;
  double maxCpuMs, maxKb, stackKb, maxBytes;
  int in, out, err, isTalking;
  char stopPath[50];
  double cpuMs, wallMs, peakKb;
  double windowWallMs, windowCpuMs, leastTotalKb;
  int samples;
  unsigned long code;
  int signal, stoppedFor, hasStrays;
} Run;

static double larger(double a, double b) { return a > b ? a : b; }

static int cutTo(int file, double mostBytes, double keptBytes) {
  struct stat status;
  return fstat(file, &status) == 0 && status.st_size > mostBytes && ftruncate(file, (off_t)keptBytes) == 0;
}

/* A program that is past its time by the clock goes on while it gets CPU, so a busy machine is not held against it. */
static int isIdle(Run *run) {
  double usedMs = run->cpuMs - run->windowCpuMs;
  if (run->isTalking) {
    if (usedMs > 0) puts("busy");
    fflush(stdout);
    run->windowCpuMs = run->cpuMs;
    return access(run->stopPath, F_OK) == 0;
  }
  if (run->wallMs - run->windowWallMs < IDLE_WINDOW_MS) return 0;
  run->windowWallMs = run->wallMs;
  run->windowCpuMs = run->cpuMs;
  return run->wallMs > run->maxCpuMs && usedMs < IDLE_CPU_MS;
}

static int mustStop(Run *run) {
  cutTo(run->err, MOST_ERROR_BYTES, KEPT_ERROR_BYTES);
  if (cutTo(run->out, run->maxBytes, run->maxBytes)) run->stoppedFor = OUTPUT;
  else if (run->stoppedFor) return 1;
  else if (run->peakKb > run->maxKb) run->stoppedFor = MEMORY;
  else if (run->cpuMs > run->maxCpuMs) run->stoppedFor = TIME;
  else if (isIdle(run)) run->stoppedFor = IDLE;
  return run->stoppedFor;
}

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#include <psapi.h>

static double peakKbOf(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters;
  return GetProcessMemoryInfo(process, &counters, sizeof counters) ? counters.PeakWorkingSetSize / 1024.0 : 0;
}

static void sample(HANDLE job, Run *run) {
  struct { JOBOBJECT_BASIC_PROCESS_ID_LIST list; ULONG_PTR more[255]; } members;
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION usage = {0};
  ULONG_PTR *ids = members.list.ProcessIdList;
  double kb = 0;
  DWORD index;
  memset(&members, 0, sizeof members);
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, NULL);
  for (index = 0; index < members.list.NumberOfProcessIdsInList; index++) {
    HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)ids[index]);
    if (!process) continue;
    kb += peakKbOf(process);
    CloseHandle(process);
  }
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &usage, sizeof usage, NULL);
  run->cpuMs = (usage.TotalUserTime.QuadPart + usage.TotalKernelTime.QuadPart) / 1e4;
  run->peakKb = larger(run->peakKb, kb);
}

/* It starts with the program's part of our own command line, so that its quoting and characters stay intact. */
static wchar_t *programLine(char **more) {
  static wchar_t line[2 * MOST_LINE];
  wchar_t *at = GetCommandLineW();
  int skipped = 0, quoted = 0;
  for (; *at && skipped < 1; at++) {
    if (*at == L'"') quoted = !quoted;
    else if (*at == L' ' && !quoted) skipped++;
  }
  wcscpy(line, at);
  for (; *more; more++) {
    size_t length = wcslen(wcscat(line, L" "));
    MultiByteToWideChar(CP_UTF8, 0, *more, -1, line + length, (int)(2 * MOST_LINE - length));
  }
  return line;
}

/* Such a job ends its whole tree when it is closed, and keeps a crash from opening a dialog. */
static HANDLE newJob(void) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
  HANDLE job = CreateJobObjectW(NULL, NULL);
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

static int execute(char **command, Run *run) {
  static HANDLE ownJob;
  STARTUPINFOW startup = {0};
  PROCESS_INFORMATION child;
  HANDLE job = newJob();
  DWORD code = 0, start;
  (void)command;

  /* Or a program that has not yet joined its job when we are ended would stay suspended for ever. */
  if (!ownJob) AssignProcessToJobObject(ownJob = newJob(), GetCurrentProcess());
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = (HANDLE)_get_osfhandle(run->in);
  startup.hStdOutput = (HANDLE)_get_osfhandle(run->out);
  startup.hStdError = (HANDLE)_get_osfhandle(run->err);
  if (!CreateProcessW(NULL, programLine(run->moreArguments), NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &child)) return 0;
  if (!AssignProcessToJobObject(job, child.hProcess)) {
    TerminateProcess(child.hProcess, 1);
    return 0;
  }
  ResumeThread(child.hThread);

  start = GetTickCount();
  while (WaitForSingleObject(child.hProcess, TICK_MS) == WAIT_TIMEOUT) {
    run->wallMs = GetTickCount() - start;
    sample(job, run);
    if (mustStop(run)) TerminateJobObject(job, 1);
  }
  run->wallMs = GetTickCount() - start;
  sample(job, run);
  run->peakKb = larger(run->peakKb, peakKbOf(child.hProcess));
  GetExitCodeProcess(child.hProcess, &code);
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

/* The program and all that it starts share our process group. */
enum { MOST_MEMBERS = 1024, LASTING_SAMPLES = 4, MOST_FILE_BYTES = 256 << 20 };

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#define FORK fork
enum { MAXRSS_PER_KB = 1024 };

static int listGroup(pid_t *members) {
  return proc_listpids(PROC_PGRP_ONLY, getpgrp(), members, MOST_MEMBERS * sizeof *members) / sizeof *members;
}

static void readUsage(pid_t pid, int isAlone, double *cpuMs, double *kb) {
  struct proc_taskinfo task;
  mach_timebase_info_data_t unit;
  (void)isAlone;
  if (proc_pidinfo(pid, PROC_PIDTASKINFO, 0, &task, sizeof task) <= 0) return;
  mach_timebase_info(&unit);
  *cpuMs += (double)(task.pti_total_user + task.pti_total_system) * unit.numer / unit.denom / 1e6;
  *kb = task.pti_resident_size / 1024.0;
}
#else
#include <dirent.h>
/* It copies no memory, which is a good part of a small run. The child must change no variable before it starts the program. */
#define FORK vfork
enum { MAXRSS_PER_KB = 1 };

static int listGroup(pid_t *members) {
  DIR *processes = opendir("/proc");
  struct dirent *entry;
  pid_t group = getpgrp();
  int count = 0;
  while (processes && count < MOST_MEMBERS && (entry = readdir(processes))) {
    pid_t pid = atoi(entry->d_name);
    if (pid > 0 && getpgid(pid) == group) members[count++] = pid;
  }
  if (processes) closedir(processes);
  return count;
}

/* The text of /proc/PID/NAME from the first `mark` on, or an empty string. */
static const char *procText(pid_t pid, const char *name, const char *mark) {
  static char text[2048];
  int file, length;
  sprintf(text, "/proc/%d/%s", (int)pid, name);
  if ((file = open(text, O_RDONLY)) < 0) return "";
  length = read(file, text, sizeof text - 1);
  close(file);
  text[length > 0 ? length : 0] = 0;
  return strstr(text, mark) ? strstr(text, mark) : "";
}

static void readUsage(pid_t pid, int isAlone, double *cpuMs, double *kb) {
  const char *fields = ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf %lf %lf %*s %*s %*s %*s %*s %*s %lf";
  double ticks[4], pages, shareKb;
  if (sscanf(procText(pid, "stat", ") "), fields, ticks, ticks + 1, ticks + 2, ticks + 3, &pages) != 5) return;
  *cpuMs += (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000 / sysconf(_SC_CLK_TCK);
  /* After a fork, pages are shared, and must be counted once. That costs more to read. */
  if (!isAlone && sscanf(procText(pid, "smaps_rollup", "Pss:"), "Pss: %lf", &shareKb) == 1) *kb = shareKb;
  else *kb = pages * sysconf(_SC_PAGESIZE) / 1024;
}
#endif

static void sample(Run *run) {
  pid_t members[MOST_MEMBERS];
  double cpuMs = 0, totalKb = 0;
  int count = listGroup(members), index;
  for (index = 0; index < count; index++) {
    double kb = 0;
    if (members[index] == getpid()) continue;
    readUsage(members[index], count <= 2, &cpuMs, &kb);
    run->peakKb = larger(run->peakKb, kb);
    totalKb += kb;
  }
  run->cpuMs = larger(run->cpuMs, cpuMs);
  /* For a moment, a child started by system() shows its parent's memory as its own. So a sum must last to count. */
  run->leastTotalKb = run->samples++ == 0 || totalKb < run->leastTotalKb ? totalKb : run->leastTotalKb;
  if (run->samples < LASTING_SAMPLES) return;
  run->peakKb = larger(run->peakKb, run->leastTotalKb);
  run->samples = 0;
}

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
  if (pipe(lifeline) != 0 || (child = FORK()) < 0) return 0;
  if (child == 0) {
    dup2(run->in, 0);
    dup2(run->out, 1);
    dup2(run->err, 2);
    limit(RLIMIT_STACK, (rlim_t)run->stackKb * 1024);
    limit(RLIMIT_FSIZE, MOST_FILE_BYTES);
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
    sample(run);
    if (mustStop(run)) kill(child, SIGKILL);
  }
  tickEvery(0);

  /* The pipe stays open while any process that the program started is alive. */
  fcntl(lifeline[0], F_SETFL, O_NONBLOCK);
  run->hasStrays = read(lifeline[0], &byte, 1) != 0;
  close(lifeline[0]);
  if (run->hasStrays) sample(run);
  run->wallMs = nowMs() - start;
  run->cpuMs = larger(run->cpuMs, milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime));
  run->peakKb = larger(run->peakKb, (double)usage.ru_maxrss / MAXRSS_PER_KB);
  run->code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  run->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return 1;
}
#endif

static int openStream(const char *name, const char *suffix, int flags) {
  char path[50];
  sprintf(path, "%s.%s", name, suffix);
  return open(path, flags, 0600);
}

/* Ends the list with NULL. Returns 0 if the words do not fit. */
static int readWords(char **words, int count) {
  static char text[MOST_LINE];
  int length = 0, byte;
  while (count-- > 0) {
    *words++ = text + length;
    do {
      if (length == MOST_LINE || (byte = getchar()) == EOF) return 0;
      text[length++] = (char)byte;
    } while (byte != 0);
  }
  *words = NULL;
  return 1;
}

int main(int argc, char **argv) {
  const int writing = O_WRONLY | O_CREAT | O_APPEND;
  static char *command[MOST_WORDS];
  if (argc < 2 || argc > MOST_WORDS) return 1;
  memcpy(command, argv + 1, (argc - 1) * sizeof *command);
  for (;;) {
    Run run = {0};
    char name[40];
    int count;
    if (scanf("%39s %lf %lf %lf %lf %d", name, &run.maxCpuMs, &run.maxKb, &run.stackKb, &run.maxBytes, &count) != 6)
      return 0;
    /* Not by scanf, which in some libraries then waits for one more byte. */
    getchar();
    run.moreArguments = command + argc - 1;
    if (argc + count > MOST_WORDS || !readWords(run.moreArguments, count)) return 1;
    run.isTalking = getenv("METER_TALKS") != NULL;
    sprintf(run.stopPath, "%s.stop", name);
    run.in = run.isTalking ? 3 : openStream(name, "in", O_RDONLY);
    run.out = run.isTalking ? 4 : openStream(name, "out", writing);
    run.err = openStream(name, "err", writing);
    if (run.in < 0 || run.out < 0 || run.err < 0 || !execute(command, &run)) return 1;
    if (cutTo(run.out, run.maxBytes, run.maxBytes)) run.stoppedFor = OUTPUT;
    close(run.in);
    close(run.out);
    close(run.err);
    printf("%.1f %.0f %.0f %lu %d %d %d\n", run.cpuMs, run.wallMs, run.peakKb, run.code, run.signal, run.stoppedFor, run.hasStrays);
    fflush(stdout);
  }
}
