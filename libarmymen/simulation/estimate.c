/* Confidence intervals, from integer sums. They describe battles, and decide nothing in one. */
#include "base/sized.h"

#include <armymen/simulation.h>

#include <math.h>

/* 95 percent of a normal distribution lies within this many standard deviations. */
static const double z = 1.959963984540054;

/* Wilson's score interval, which stays honest when a side wins always or never. */
am_status am_estimate_share(uint32_t count, uint32_t trials, am_estimate *estimate, am_error *error)
{
    if (count > trials)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a count of %u is more than the %u trials", count,
                       trials);
    double share = trials ? (double)count / trials : 0;
    double middle = (count + z * z / 2) / (trials + z * z);
    double margin = z * sqrt(count * (1 - share) + z * z / 4) / (trials + z * z);
    am_estimate made = {sizeof made, share, count ? middle - margin : 0,
                        count < trials ? middle + margin : 1};
    return AM_WRITE(estimate, &made, error);
}

am_status am_estimate_mean(uint64_t sum, uint64_t squares, uint32_t trials, am_estimate *estimate,
                           am_error *error)
{
    double mean = trials ? (double)sum / trials : 0, margin = INFINITY;
    if (trials > 1) {
        double variance = fmax(0, (double)squares - mean * (double)sum) / (trials - 1);
        margin = z * sqrt(variance / trials);
    }
    am_estimate made = {sizeof made, mean, fmax(0, mean - margin), mean + margin};
    return AM_WRITE(estimate, &made, error);
}
