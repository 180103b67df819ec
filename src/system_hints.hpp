// Two hints to Linux, which take about a third off a search of a few milliseconds. Where they are
// unknown or refused, only time is lost.
#pragma once

#include <cstddef>
#include <memory>
#include <thread>

namespace cardsteal::internal {

struct Free {
    void operator()(void* memory) const;
};

template <class Item>
using Buffer = std::unique_ptr<Item[], Free>;

/// Untouched memory for a Buffer, in huge pages if it fills half of one: the faults of small
/// pages are a large part of a short search. Throws std::bad_alloc.
void* allocate(std::size_t bytes, std::size_t alignment);

template <class Item>
Buffer<Item> make_buffer(std::ptrdiff_t items) {
    const std::size_t bytes = static_cast<std::size_t>(items) * sizeof(Item);
    return Buffer<Item>(static_cast<Item*>(allocate(bytes, alignof(Item))));
}

/// A new thread can wait on its parent's core for as long as a small sweep lasts. This moves it
/// once, and then leaves it to the scheduler again.
void send_to_another_core(std::thread& helper);

}  // namespace cardsteal::internal
