import pytest

from ringtable.fringers.report.estimates import difference, mean, pooled_mean, share


@pytest.mark.parametrize(
    ("won", "size", "interval"),
    [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))],
)
def test_a_share_has_wilsons_interval(won, size, interval):
    estimate = share([number < won for number in range(size)])
    assert (estimate.size, estimate.value) == (size, won / size)
    assert estimate.interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("size", "quantile"), [(2, 12.706), (3, 4.303), (6, 2.571), (31, 2.042)])
def test_a_mean_has_students_interval(size, quantile):
    # One 1 among zeros has a mean and a standard error of 1 / size.
    low, high = mean([1] + [0] * (size - 1)).interval
    assert (low, high * size) == pytest.approx((0, 1 + quantile), abs=1e-3)


def test_one_value_has_no_interval():
    assert mean([7]) == (1, 7, None)
    assert not difference([[9]], [[1]]).differs_from_zero


def test_the_spread_between_set_ups_is_no_error():
    near, far = pooled_mean([[51, 53], [51, 53]]), pooled_mean([[1, 3], [101, 103]])
    assert near == far


def test_a_difference_is_the_two_sample_t_interval():
    estimate = difference([[5, 6, 7]], [[1, 2, 3]])
    half = 2.776 * (2 / 3) ** 0.5
    assert estimate.interval == pytest.approx((4 - half, 4 + half), abs=1e-3)
    assert estimate.differs_from_zero
    assert not difference([[2, 3, 4]], [[1, 2, 3]]).differs_from_zero
