"""The trippy tracker."""
