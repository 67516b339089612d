/*
 * Usage: meter REPORT WALL_MS MEMORY_KB PROGRAM [ARGUMENT...]
 * Runs a program, stops it past either bound, and writes to the file REPORT:
 *   CPU_MS PEAK_KB EXIT_CODE SIGNAL STOPPED_FOR   (0 nothing, 1 time, 2 memory)
 * It writes nothing if the program could not be started.
 */
#include <stdio.h>
#include <stdlib.h>

enum { NOTHING, TIME, MEMORY };
enum { TICK_MS = 10 };

static void report(const char *path, double cpuMs, double peakKb, unsigned long code, int signal, int stoppedFor) {
  FILE *file = fopen(path, "w");
  if (!file) return;
  fprintf(file, "%.1f %.0f %lu %d %d\n", cpuMs, peakKb, code, signal, stoppedFor);
  fclose(file);
}

#ifdef _WIN32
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
  for (; *at && skipped < 4; at++) {
    if (*at == L'"') quoted = !quoted;
    else if (*at == L' ' && !quoted) skipped++;
  }
  return at;
}

int main(int argc, char **argv) {
  STARTUPINFOW startup = {0};
  PROCESS_INFORMATION child;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION usage = {0};
  HANDLE job = CreateJobObjectW(NULL, NULL);
  DWORD code = 0, start;
  int stoppedFor = NOTHING;
  if (argc < 5) return 2;

  /* The job ends the whole tree when we end, and keeps a crash from opening a dialog. */
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  if (!CreateProcessW(NULL, programLine(), NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &child)) return 2;
  if (!AssignProcessToJobObject(job, child.hProcess)) {
    TerminateProcess(child.hProcess, 1);
    return 2;
  }
  ResumeThread(child.hThread);

  start = GetTickCount();
  while (WaitForSingleObject(child.hProcess, TICK_MS) == WAIT_TIMEOUT) {
    if (GetTickCount() - start > atof(argv[2])) stoppedFor = TIME;
    else if (peakKb(child.hProcess) > atof(argv[3])) stoppedFor = MEMORY;
    if (stoppedFor) TerminateJobObject(job, 1);
  }
  GetExitCodeProcess(child.hProcess, &code);
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &usage, sizeof usage, NULL);
  report(argv[1], (usage.TotalUserTime.QuadPart + usage.TotalKernelTime.QuadPart) / 1e4, peakKb(child.hProcess), code, 0, stoppedFor);
  return 0;
}

#else
#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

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

int main(int argc, char **argv) {
  struct sigaction action = {0};
  struct itimerval tick = {{0, TICK_MS * 1000}, {0, TICK_MS * 1000}};
  struct rusage usage = {0};
  int status = 0, stoppedFor = NOTHING;
  pid_t parent = getppid(), child;
  double start = nowMs();
  if (argc < 5 || (child = fork()) < 0) return 2;

  if (child == 0) {
    limit(RLIMIT_STACK, 256 << 20);
    limit(RLIMIT_CORE, 0);
    execvp(argv[4], argv + 4);
    perror(argv[4]);
    kill(getppid(), SIGKILL);
    _exit(127);
  }

  action.sa_handler = wake;
  sigaction(SIGALRM, &action, NULL);
  setitimer(ITIMER_REAL, &tick, NULL);
  while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) {
    /* Whoever asked for this run has died, and cannot end our process group. */
    if (getppid() != parent) kill(0, SIGKILL);
    if (nowMs() - start > atof(argv[2])) stoppedFor = TIME;
    else if (residentKb(child) > atof(argv[3])) stoppedFor = MEMORY;
    if (stoppedFor) kill(child, SIGKILL);
  }
  signal(SIGALRM, SIG_IGN);
  report(argv[1], milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime), (double)usage.ru_maxrss / MAXRSS_PER_KB,
         WIFEXITED(status) ? WEXITSTATUS(status) : 0, WIFSIGNALED(status) ? WTERMSIG(status) : 0, stoppedFor);
  return 0;
}
#endif
