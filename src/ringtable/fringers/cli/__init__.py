"""`ringtable fringers ...`"""
