#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace grotto {

// Calls `work(i)` for each i below `count`, on several threads. An exception ends the work early and
// reaches the caller.
template <class Work>
void parallel_for(size_t count, const Work& work) {
  std::atomic<size_t> next = 0;
  const auto drain = [&] {
    try {
      for (size_t i = next++; i < count; i = next++) work(i);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (size_t i = 1; i < std::min<size_t>({count, std::thread::hardware_concurrency(), 8}); ++i) {
    others.push_back(std::async(std::launch::async, drain));
  }
  drain();
  for (auto& other : others) other.get();
}

}  // namespace grotto
