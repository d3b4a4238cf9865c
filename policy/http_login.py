"""The auth document of an HTTP server that also takes a user and a password."""

import base64
from typing import Literal, Self

from pydantic import Field, SecretStr, model_validator

from policy.profiles import HttpAuth, Secret


def basic_header(user: str, password: str) -> str:
    return "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()


class WithUser(HttpAuth):
    user: str | None = Field(None, pattern=r"^[^\x00-\x1f:]{1,1024}$", repr=False)
    password: Secret | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if bool(self.user) != bool(self.password):
            raise ValueError("takes `user` and `password` together")
        if self.user and (self.oauth2 or self.github_app or "authorization" in map(str.lower, self.headers)):
            raise ValueError("takes only one of `user`, an `Authorization` header and `oauth2`")
        return self

    @property
    def account(self) -> dict[str, object]:
        return {**super().account, "user": self.user}

    @property
    def basic(self) -> str:
        """The value of its `Authorization` header."""
        return basic_header(self.user or "", self.password.get_secret_value() if self.password else "")

    def as_http(self) -> HttpAuth:
        if not self.password:
            return self
        return self.model_copy(update={"headers": {**self.headers, "authorization": SecretStr(self.basic)}})


class HttpLogin(WithUser):
    """`user` and `password` for HTTP Basic, or what any HTTP source takes."""

    profile_format: Literal["http-auth/v1"] | None = None


class RestAuth(WithUser):
    """`user` and `password` are sent by HTTP Basic or, where a preset has its own sign-in, traded for a token."""

    profile_format: Literal["rest-auth/v1", "graphql-auth/v1"] | None = None
