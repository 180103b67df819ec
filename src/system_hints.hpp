// Two hints to Linux, which take about a third off a search of a few milliseconds. Where they are
// unknown or refused, only time is lost.
#pragma once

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

void ask_for_huge_pages(void* memory, std::size_t bytes);

/// Untouched memory, in huge pages if it fills half of one: the faults of small pages are a large
/// part of a short search. Throws std::bad_alloc.
template <class Item>
Buffer<Item> make_buffer(std::ptrdiff_t items) {
    constexpr std::size_t huge_page = 2 << 20;
    const std::size_t wanted = static_cast<std::size_t>(items) * sizeof(Item);
    const std::size_t unit = wanted >= huge_page / 2 ? huge_page : alignof(Item);
    const std::size_t bytes = (wanted + unit - 1) / unit * unit;
    void* const memory = ::operator new(bytes, std::align_val_t{unit});
    if (unit == huge_page) ask_for_huge_pages(memory, bytes);
    return {static_cast<Item*>(memory), Free{std::align_val_t{unit}}};
}

/// A new thread can wait on its parent's core for as long as a small sweep lasts. This moves it
/// once, and then leaves it to the scheduler again.
void send_to_another_core(std::thread& helper);

}  // namespace cardsteal::internal
