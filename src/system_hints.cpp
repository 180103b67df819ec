#include "src/system_hints.hpp"

#ifdef __gnu_linux__
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#endif
#ifdef _WIN32
#include <malloc.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <new>

namespace cardsteal::internal {

void* allocate(std::size_t bytes, std::size_t alignment) {
    constexpr std::size_t huge_page = 2 << 20;
    const bool huge = bytes >= huge_page / 2;
    const std::size_t unit = huge ? huge_page : std::max(alignment, alignof(std::max_align_t));
    const std::size_t size = (bytes + unit - 1) / unit * unit;
#ifdef _WIN32
    void* const memory = _aligned_malloc(size, unit);
#else
    void* const memory = std::aligned_alloc(unit, size);
#endif
    if (memory == nullptr) throw std::bad_alloc();
#ifdef __gnu_linux__
    if (huge) madvise(memory, size, MADV_HUGEPAGE);
#endif
    return memory;
}

void Free::operator()(void* memory) const {
#ifdef _WIN32
    _aligned_free(memory);
#else
    std::free(memory);
#endif
}

void send_to_another_core([[maybe_unused]] std::thread& helper) {
#ifdef __gnu_linux__
    cpu_set_t allowed;
    const int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
    cpu_set_t others = allowed;
    CPU_CLR(static_cast<std::size_t>(here), &others);
    pthread_setaffinity_np(helper.native_handle(), sizeof others, &others);
    pthread_setaffinity_np(helper.native_handle(), sizeof allowed, &allowed);
#endif
}

}  // namespace cardsteal::internal
