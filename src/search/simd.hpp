// A kernel is written once, for vectors of any width, and the width is chosen at run time.
#pragma once

#include <cstdint>
#include <cstring>

#include "src/search/sweep.hpp"

namespace cardsteal::internal {

/// Both give equal results.
enum class Simd : std::uint8_t {
    narrow,  ///< 16 bytes, which every CPU has, and WebAssembly.
    wide,    ///< 32 bytes: AVX2.
};

inline Simd widest_simd() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return Simd::wide;
#endif
    return Simd::narrow;
}

template <class Number, std::size_t Bytes>
struct Vector {
    using Lanes [[gnu::vector_size(Bytes)]] = Number;
    Lanes lanes{};

    /// Keeps in each lane the greater of it and its counterpart from `numbers` on.
    [[gnu::always_inline]] void raise_to(const Number* numbers) {
        Lanes other;
        std::memcpy(&other, numbers, Bytes);
        lanes = other > lanes ? other : lanes;
    }
};

/// Calls `kernel.fill<Bytes>`, which must be inlined to get the instructions of its width. It works
/// on copies, so the compiler knows that writing a cell does not change them.
template <class Kernel>
RowFiller compile_for([[maybe_unused]] Simd simd, const Kernel& kernel) {
#ifdef __x86_64__
    if (simd == Simd::wide) {
        return [kernel](const Row& row)
                   __attribute__((target("avx2"))) { Kernel(kernel).template fill<32>(Row(row)); };
    }
#endif
    return [kernel](const Row& row) { Kernel(kernel).template fill<16>(Row(row)); };
}

}  // namespace cardsteal::internal
