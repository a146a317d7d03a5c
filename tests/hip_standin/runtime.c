// The part of libamdhip64 that hip-python, IREE, Triton and `conform fixture` call.
// Every stream is synchronous. Modules and launches go to executor.py, one line each way.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <elf.h>
#include <pthread.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
  SUCCESS = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, NO_DEVICE = 100, INVALID_DEVICE = 101,
  INVALID_IMAGE = 200, NO_BINARY = 209, NOT_FOUND = 500, ILLEGAL_ADDRESS = 700,
  LAUNCH_FAILURE = 719, NOT_SUPPORTED = 801,
};

const char *hipGetErrorName(int status) {
  switch (status) {
    case SUCCESS: return "hipSuccess";
    case INVALID_VALUE: return "hipErrorInvalidValue";
    case OUT_OF_MEMORY: return "hipErrorOutOfMemory";
    case NO_DEVICE: return "hipErrorNoDevice";
    case INVALID_DEVICE: return "hipErrorInvalidDevice";
    case INVALID_IMAGE: return "hipErrorInvalidImage";
    case NO_BINARY: return "hipErrorNoBinaryForGpu";
    case NOT_FOUND: return "hipErrorNotFound";
    case LAUNCH_FAILURE: return "hipErrorLaunchFailure";
    case NOT_SUPPORTED: return "hipErrorNotSupported";
    default: return "hipErrorUnknown";
  }
}

const char *hipGetErrorString(int status) { return hipGetErrorName(status); }

// conform looks for this symbol, so that reports say "simulated" whatever the device's name.
const int hipStandIn = 1;

// Devices

static const size_t DEVICE_MEMORY = 2ul << 30;
static __thread void *context;

static const char *chip(void) { return getenv("HIP_STANDIN_CHIP") ?: ""; }
static int is_cdna(void) { return strncmp(chip(), "gfx9", 4) == 0; }
static int wave_size(void) { return is_cdna() ? 64 : 32; }
static int shared_bytes(void) { return (strcmp(chip(), "gfx950") ? 64 : 160) << 10; }
static int device_count(void) { return *chip() ? 2 : 0; }

int hipInit(unsigned flags) { return device_count() ? SUCCESS : NO_DEVICE; }
int hipGetDeviceCount(int *count) { *count = device_count(); return hipInit(0); }
int hipSetDevice(int device) { return device < device_count() ? SUCCESS : INVALID_DEVICE; }
int hipDeviceGet(int *device, int index) { *device = index; return hipSetDevice(index); }
int hipDeviceCanAccessPeer(int *can) { *can = 1; return SUCCESS; }
int hipRuntimeGetVersion(int *version) { *version = 70000000; return SUCCESS; }
int hipDriverGetVersion(int *version) { *version = 70051831; return SUCCESS; }
int hipMemGetInfo(size_t *free, size_t *total) { *free = *total = DEVICE_MEMORY; return SUCCESS; }
int hipCtxGetCurrent(void **current) { *current = context; return SUCCESS; }
int hipCtxSetCurrent(void *current) { context = current; return SUCCESS; }
int hipCtxPushCurrent(void *current) { return hipCtxSetCurrent(current); }
int hipCtxPopCurrent(void **current) { return current ? hipCtxGetCurrent(current) : SUCCESS; }

int hipDeviceGetName(char *name, int size, int device) {
  snprintf(name, size, "%s", getenv("HIP_STANDIN_NAME") ?: "AMD stand-in");
  return hipSetDevice(device);
}

int hipDeviceGetUuid(char uuid[16], int device) {
  memset(uuid, '0' + device, 16);
  return hipSetDevice(device);
}

// hipDeviceProp_t has had two layouts. Both begin with the name.
static int describe(char *properties, int device, int size, int memory_at, int arch_at) {
  memset(properties, 0, size);
  memcpy(properties + memory_at, &DEVICE_MEMORY, sizeof DEVICE_MEMORY);
  sprintf(properties + arch_at, "%s%s", chip(), is_cdna() ? ":sramecc+:xnack-" : "");
  return hipDeviceGetName(properties, 256, device);
}

int hipGetDeviceProperties(char *out, int device) { return describe(out, device, 792, 256, 396); }
int hipGetDevicePropertiesR0600(char *out, int device) {
  enum { SHARED_BYTES_AT = 296, WAVE_SIZE_AT = 308 };
  int status = describe(out, device, 1472, 288, 1160);
  *(size_t *)(out + SHARED_BYTES_AT) = shared_bytes();
  *(int *)(out + WAVE_SIZE_AT) = wave_size();
  return status;
}

int hipDeviceGetAttribute(int *value, int attribute, int device) {
  enum {
    MANAGED_ACCESS = 9, BLOCK_X = 26, BLOCK_Y, BLOCK_Z, BLOCK_THREADS = 56, COMPUTE_UNITS = 63,
    SHARED_BYTES = 74, WAVE_SIZE = 87,
  };
  switch (attribute) {
    case MANAGED_ACCESS: case COMPUTE_UNITS: *value = 1; break;
    case BLOCK_X: case BLOCK_Y: case BLOCK_Z: case BLOCK_THREADS: *value = 1024; break;
    case SHARED_BYTES: *value = shared_bytes(); break;
    case WAVE_SIZE: *value = wave_size(); break;
    default: *value = 0;
  }
  return SUCCESS;
}

// Memory is one sparse file, which the executor maps too. It begins with a byte for each page that
// says whether it is allocated. No page is used twice, and a free one follows each allocation.

enum { PAGE = 4096, PAGES = 1 << 24 };
static uint8_t *arena;
static int arena_file;
static size_t next_page = PAGES / PAGE;

__attribute__((constructor)) static void map_arena(void) {
  size_t size = (size_t)PAGES * PAGE;
  arena_file = memfd_create("device memory", MFD_CLOEXEC);
  if (ftruncate(arena_file, size)) abort();
  arena = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_NORESERVE, arena_file, 0);
  if (arena == MAP_FAILED || madvise(arena, size, MADV_DONTDUMP)) abort();
}

int hipMalloc(void **pointer, size_t size) {
  if (size > DEVICE_MEMORY) return OUT_OF_MEMORY;
  size_t pages = (size + PAGE - 1) / PAGE;
  size_t first = __atomic_fetch_add(&next_page, pages + 1, __ATOMIC_RELAXED);
  if (first + pages >= PAGES) return OUT_OF_MEMORY;
  memset(arena + first, 1, pages);
  *pointer = size ? memset(arena + first * PAGE, 0xcd, size) : NULL;
  return SUCCESS;
}

int hipFree(void *pointer) {
  if (!pointer) return SUCCESS;
  uint8_t *allocated = arena + ((uint8_t *)pointer - arena) / PAGE;
  size_t pages = strlen((char *)allocated);
  memset(allocated, 0, pages);
  return pages && madvise(pointer, pages * PAGE, MADV_REMOVE) == 0 ? SUCCESS : INVALID_VALUE;
}

int hipMemcpy(void *to, const void *from, size_t size) { memmove(to, from, size); return SUCCESS; }
int hipHostGetDevicePointer(void **device, void *host) { *device = host; return SUCCESS; }

// Triton asks for the device's address of each pointer, and so finds those that are the host's.
int hipPointerGetAttribute(void **device, int attribute, uint8_t *pointer) {
  size_t page = (pointer - arena) / PAGE;
  *device = pointer;
  return page < PAGES && arena[page] ? SUCCESS : INVALID_VALUE;
}

#define FILL(name, type)                        \
  int name(type *to, int value, size_t count) { \
    while (count--) *to++ = value;              \
    return SUCCESS;                             \
  }
FILL(hipMemset, uint8_t)
FILL(hipMemsetD16Async, uint16_t)
FILL(hipMemsetD32Async, uint32_t)

// The executor

static FILE *requests, *replies;
static pthread_mutex_t executor_lock = PTHREAD_MUTEX_INITIALIZER;

// It gets a socket as its standard input and output, and the arena as file 3.
static void start_executor(void) {
  int ends[2];
  pid_t pid;
  posix_spawn_file_actions_t files;
  char *command[] = {"/bin/sh", "-c", getenv("HIP_STANDIN_EXECUTOR"), NULL};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)) abort();
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], 0);
  posix_spawn_file_actions_adddup2(&files, ends[1], 1);
  posix_spawn_file_actions_adddup2(&files, arena_file, 3);
  if (posix_spawn(&pid, command[0], &files, NULL, command, environ)) abort();
  close(ends[1]);
  requests = fdopen(ends[0], "w");
  replies = fdopen(ends[0], "r");
  fprintf(requests, "%p\n", arena);
}

// A reply is a status, a count, and that many numbers, which go to `numbers` behind their count.
static int ask(unsigned *numbers, const char *format, ...) {
  int status;
  unsigned count;
  va_list values;
  pthread_mutex_lock(&executor_lock);
  if (!requests) start_executor();
  va_start(values, format);
  vfprintf(requests, format, values);
  va_end(values);
  if (fflush(requests) || fscanf(replies, "%d %u", &status, &count) != 2) abort();
  if (numbers) *numbers = count;
  while (count--)
    if (fscanf(replies, "%u", ++numbers) != 1) abort();
  pthread_mutex_unlock(&executor_lock);
  if (status == ILLEGAL_ADDRESS) abort();  // as ROCm does
  return status;
}

// Modules. One is its loaded segments, followed by its file.

typedef struct {
  void *module;
  char *name;
  unsigned layout[513];  // a count, and then each parameter's offset and size
} Function;

int hipModuleLoadData(uint8_t **module, const uint8_t *image) {
  const Elf64_Ehdr *header = (const void *)image;
  if (memcmp(image, ELFMAG, SELFMAG) || header->e_machine != EM_AMDGPU) return INVALID_IMAGE;
  const Elf64_Phdr *first = (const void *)(image + header->e_phoff), *end = first + header->e_phnum;
  size_t span = 0, size = header->e_shoff + header->e_shnum * header->e_shentsize;
  for (const Elf64_Phdr *segment = first; segment < end; segment++)
    if (segment->p_type == PT_LOAD) span = segment->p_vaddr + segment->p_memsz;
  if (hipMalloc((void **)module, span + size)) return OUT_OF_MEMORY;
  memset(*module, 0, span);
  memcpy(*module + span, image, size);
  for (const Elf64_Phdr *segment = first; segment < end; segment++)
    if (segment->p_type == PT_LOAD)
      memcpy(*module + segment->p_vaddr, image + segment->p_offset, segment->p_filesz);
  const char *broken_input = getenv("HIP_STANDIN_BROKEN_INPUT") ?: "0";
  return ask(NULL, "load %s %p %zu %zu %s\n", chip(), *module, span, size, broken_input);
}

int hipModuleGetFunction(Function **function, void *module, const char *name) {
  *function = malloc(sizeof **function);
  **function = (Function){module, strdup(name)};
  return ask((*function)->layout, "layout %p %s\n", module, name);
}

// As in HIP, each declared parameter is copied: from `parameters`, or from its offset in `extra`.
int hipModuleLaunchKernel(Function *function, unsigned gx, unsigned gy, unsigned gz, unsigned bx,
                          unsigned by, unsigned bz, unsigned shared, void *stream,
                          void **parameters, void **extra) {
  if (extra && (parameters || extra[0] != (void *)1 || extra[2] != (void *)2 ||
                extra[4] != (void *)3))
    return INVALID_VALUE;
  char *args;
  if (hipMalloc((void **)&args, 2 * PAGE)) return OUT_OF_MEMORY;
  for (unsigned n = 0; n < function->layout[0] / 2; n++) {
    unsigned offset = function->layout[2 * n + 1], size = function->layout[2 * n + 2];
    memcpy(args + offset, extra ? (char *)extra[1] + offset : parameters[n], size);
  }
  int status = ask(NULL, "launch %p %s %p %u %u %u %u %u %u %u\n", function->module,
                   function->name, args, gx, gy, gz, bx, by, bz, shared);
  hipFree(args);
  return status;
}

int hipFuncGetAttribute(int *value, int attribute, Function *function) {
  enum { BLOCK_THREADS = 0 };
  *value = attribute == BLOCK_THREADS ? 1024 : 0;
  return SUCCESS;
}

int hipLaunchHostFunc(void *stream, void (*callback)(void *), void *data) {
  callback(data);
  return SUCCESS;
}

// Triton finds each call by this one. The plain name stands for the newest layout.
int hipGetProcAddress(const char *name, void **function) {
  Dl_info self;
  if (!strcmp(name, "hipGetDeviceProperties")) name = "hipGetDevicePropertiesR0600";
  dladdr(&arena, &self);
  *function = dlsym(dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD), name);
  return *function ? SUCCESS : NOT_FOUND;
}

// The other calls. Arguments that follow those of the function behind them are ignored.

static int succeed(void) { return SUCCESS; }
static int refuse(void) { return NOT_SUPPORTED; }
static int new_handle(void **handle) { *handle = arena; return SUCCESS; }

#pragma GCC diagnostic ignored "-Wattribute-alias"
#define SAME_AS(function) __attribute__((alias(#function))) int

SAME_AS(hipMalloc) hipMallocAsync(), hipMallocManaged(), hipHostMalloc();
SAME_AS(hipFree) hipFreeAsync(), hipHostFree(), hipModuleUnload();
SAME_AS(hipMemcpy) hipMemcpyAsync(), hipMemcpyDtoH(), hipMemcpyHtoD(), hipMemcpyHtoDAsync();
SAME_AS(hipMemset) hipMemsetAsync(), hipMemsetD8Async();
SAME_AS(hipModuleLoadData) hipModuleLoadDataEx();
SAME_AS(new_handle) hipDevicePrimaryCtxRetain(), hipEventCreate(), hipEventCreateWithFlags(),
    hipStreamCreateWithFlags();
SAME_AS(succeed) hipDevicePrimaryCtxRelease(), hipDeviceSynchronize(), hipEventDestroy(),
    hipEventQuery(), hipEventRecord(), hipEventSynchronize(), hipFuncSetAttribute(),
    hipGetLastError(), hipMemPrefetchAsync(), hipDeviceEnablePeerAccess(),
    hipStreamDestroy(), hipStreamSynchronize(), hipStreamWaitEvent();
// IREE and Triton need these to exist.
SAME_AS(refuse) hipEventElapsedTime(), hipHostRegister(), hipHostUnregister(),
    hipGraphAddEmptyNode(), hipGraphAddEventRecordNode(), hipGraphAddKernelNode(),
    hipGraphAddMemsetNode(), hipGraphCreate(), hipGraphDestroy(), hipGraphExecDestroy(),
    hipGraphInstantiate(), hipGraphLaunch(), hipLaunchKernel(), hipMallocFromPoolAsync(),
    hipMemPoolCreate(), hipMemPoolDestroy(), hipMemPoolGetAttribute(), hipMemPoolSetAttribute(),
    hipMemPoolTrimTo(), hipModuleGetGlobal(), hipModuleLaunchCooperativeKernel();
