// Elementary functions from + - * / and square root alone, so that every machine gives the same
// bits. They are good to about 14 digits.
#pragma once

double series_sin(double radians);
double series_cos(double radians);
double series_atan2(double y, double x);
double series_exp(double x);
double series_log(double x);
// Exact where the exponent is whole and the result fits.
double series_power(double base, double exponent);
