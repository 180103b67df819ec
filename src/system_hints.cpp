#include "src/system_hints.hpp"

#ifdef __gnu_linux__
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#endif

namespace cardsteal::internal {

void ask_for_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __gnu_linux__
    madvise(memory, bytes, MADV_HUGEPAGE);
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
