"""`ringtable carousel ...`"""
