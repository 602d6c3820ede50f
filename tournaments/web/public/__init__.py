"""The pages that anyone may read. They show everyone the same, whoever is signed in."""
