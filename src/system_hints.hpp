// Two hints to Linux, which take about a third off a search of a few milliseconds, and one from it.
// Where they are unknown or refused, the results are the same.
#pragma once

#ifdef __gnu_linux__
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#endif

#include <cstddef>
#include <memory>
#include <new>
#include <thread>

namespace cardsteal::internal {

struct Free {
    std::align_val_t alignment;
    void operator()(void* memory) const { ::operator delete(memory, alignment); }
};

template <class Item>
using Buffer = std::unique_ptr<Item[], Free>;

/// Untouched memory, in huge pages if it fills half of one: the faults of small pages are a large
/// part of a short search. Throws std::bad_alloc.
template <class Item>
Buffer<Item> make_buffer(std::ptrdiff_t items) {
    constexpr std::size_t huge_page = 2 << 20;
    const std::size_t wanted = static_cast<std::size_t>(items) * sizeof(Item);
    const std::size_t unit = wanted >= huge_page / 2 ? huge_page : alignof(Item);
    const std::size_t bytes = (wanted + unit - 1) / unit * unit;
    void* const memory = ::operator new(bytes, std::align_val_t{unit});
#ifdef __gnu_linux__
    if (unit == huge_page) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return {static_cast<Item*>(memory), Free{std::align_val_t{unit}}};
}

/// A new thread can wait on its parent's core for as long as a small sweep lasts. This moves it
/// once, and then leaves it to the scheduler again.
inline void send_to_another_core([[maybe_unused]] std::thread& helper) {
#ifdef __gnu_linux__
    cpu_set_t allowed;
    const int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
    cpu_set_t others = allowed;
    CPU_CLR(static_cast<std::size_t>(here), &others);
    if (CPU_COUNT(&others) == 0) return;
    pthread_setaffinity_np(helper.native_handle(), sizeof others, &others);
    pthread_setaffinity_np(helper.native_handle(), sizeof allowed, &allowed);
#endif
}

/// As under `ulimit -v`. Each thread that allocates keeps 64 MiB of addresses for good, which a
/// later ring may then lack.
inline bool has_few_addresses() {
#ifdef __gnu_linux__
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < rlim_t{2} << 30;
#else
    return false;
#endif
}

}  // namespace cardsteal::internal
