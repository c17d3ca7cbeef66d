#include <doctest/doctest.h>

#include "bench/statistics.h"

using namespace grotto;

TEST_CASE("percentiles lie between the sorted samples") {
  const Statistics statistics = summarize({4, 1, 3, 2, 10});
  CHECK(statistics.mean == 4);
  CHECK(statistics.min == 1);
  CHECK(statistics.p50 == 3);
  CHECK(statistics.p90 == doctest::Approx(7.6));
  CHECK(statistics.p99 == doctest::Approx(9.76));
  CHECK(statistics.max == 10);
}

TEST_CASE("one sample is every percentile, and none gives zero") {
  CHECK(summarize({2.5}).p50 == 2.5);
  CHECK(summarize({2.5}).p99 == 2.5);
  CHECK(summarize({}).mean == 0);
}

TEST_CASE("mean pass times keep their order and add up to the mean frame") {
  const auto means = mean_pass_times({
      {1, {{"cull", "prepare", 1}, {"bloom", "post", 2}, {"bloom", "post", 2}}},
      {2, {{"cull", "prepare", 3}, {"cascade", "shadow", 6}, {"bloom", "post", 2}}},
  });
  REQUIRE(means.size() == 3);
  CHECK(means[0].ms == 2);
  CHECK(means[1].name == "cascade");
  CHECK(means[1].ms == 3);
  CHECK(means[2].ms == 3);
  CHECK(total_ms(means) == (5 + 11) / 2);
}
