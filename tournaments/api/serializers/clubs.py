from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, text


class ClubNameSerializer(Body):
    name = text(required=True)


class UsernameSerializer(Body):
    username = serializers.CharField(max_length=150)


class ClubSerializer(Answer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    shown_as = serializers.CharField(help_text="How names appear in public: whole, initial or nickname.")
    indexed = serializers.BooleanField(help_text="Search engines may list its players' pages.")


class OrganiserSerializer(Answer):
    id = serializers.IntegerField()
    username = serializers.CharField()


class SignInSerializer(Answer):
    id = serializers.IntegerField(source="user.pk")
    username = serializers.CharField(source="user.username")
    password = serializers.CharField(help_text="For the organiser's panel. It is shown only this once.")
