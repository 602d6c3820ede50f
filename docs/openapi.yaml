openapi: 3.1.0
info:
  title: Roundkeeper API
  version: '1'
  description: 'Run a tournament, enter its rounds and follow it live. Public tournaments
    can be read with no token. Organisers and entrants send `Authorization: Bearer
    TOKEN`.'
paths:
  /api/v1/archives/:
    post:
      operationId: post_import_archive
      description: The engine checks each record again.
      summary: Import an archive as a new tournament
      tags:
      - Files
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ArchiveUploadRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/:
    get:
      operationId: get_clubs
      summary: List your clubs, and those with a tournament that you can see
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
        description: Parts of the name, in any order, case or accent.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/clubs/{id}/:
    get:
      operationId: get_one_club
      summary: Read a club
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Clubs
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    put:
      operationId: put_one_club
      summary: Rename a club
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubNameRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/history/:
    get:
      operationId: get_club_history
      summary: List who changed what in a club, newest first
      parameters:
      - in: query
        name: action
        schema:
          type: string
        description: Such as `round`.
      - in: query
        name: after
        schema:
          type: integer
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: match
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - History
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAuditEntryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/clubs/{id}/lapsed/:
    get:
      operationId: get_lapsed_players
      summary: List the players who have not played for some months
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: months
        schema:
          type: integer
          maximum: 600
          minimum: 1
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Privacy
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLapsedList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/clubs/{id}/lapsed/anonymise/:
    post:
      operationId: post_anonymise_lapsed
      summary: Anonymise the players who have not played for some months, for good
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Privacy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnonymiseLapsedRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LapsedOutcome'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/organisers/:
    get:
      operationId: get_club_organisers
      summary: List a club's organisers
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOrganiserList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_club_organisers
      summary: Add a co-organiser who already has an account
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UsernameRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Organiser'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/organisers/{organiser}/:
    delete:
      operationId: delete_one_organiser
      summary: Remove a co-organiser
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: organiser
        schema:
          type: integer
        required: true
      tags:
      - Clubs
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/organisers/{organiser}/reset/:
    post:
      operationId: post_reset_link
      description: It is 403 `cannot_reset` for yourself, and unless you organise
        every club that they do.
      summary: Make a one-time link at which a co-organiser chooses a new password
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: organiser
        schema:
          type: integer
        required: true
      tags:
      - Account links
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OneTimeLink'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/organisers/invite/:
    post:
      operationId: post_invite_organiser
      summary: Make an account for a new co-organiser
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UsernameRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/organisers/links/:
    post:
      operationId: post_invitations
      summary: Make a one-time link that invites a co-organiser
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Account links
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OneTimeLink'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/organisers/links/{link}/:
    delete:
      operationId: delete_one_link
      summary: Withdraw a one-time link
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: link
        schema:
          type: integer
        required: true
      tags:
      - Account links
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/privacy/:
    patch:
      operationId: patch_club_privacy
      summary: Choose how names appear in public, and whether players' pages are indexed
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Privacy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedClubPrivacyChangeRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/ratings/{game}/:
    get:
      operationId: get_club_ratings
      description: They come from public tournaments whose standings are shown. For
        the club's organisers, all count.
      summary: List a club's ratings in a game, highest first
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: query
        name: title
        schema:
          type: string
        description: Each title of a score sheet has its own ratings. By default,
          sheets with none.
      tags:
      - Ratings
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRatingList'
              examples:
                AfterOneWin:
                  value:
                    count: 123
                    next: http://api.example.org/accounts/?page=4
                    previous: http://api.example.org/accounts/?page=2
                    results:
                    - player: 7
                      name: Ann
                      game: swap
                      title: ''
                      rating: 1138
                      mu: 27.64
                      sigma: 8.07
                      matches: 1
                  summary: After one win
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/clubs/{id}/sheets/:
    get:
      operationId: get_club_sheets
      summary: List the score sheets that a club has saved
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Sheets
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSavedSheetList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_club_sheets
      summary: Save a score sheet for the club
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetOptionsRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSheet'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/sheets/{sheet}/:
    get:
      operationId: get_one_sheet
      summary: Read a saved score sheet
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: sheet
        schema:
          type: integer
        required: true
      tags:
      - Sheets
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSheet'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    put:
      operationId: put_one_sheet
      summary: Change a saved score sheet. Tournaments keep the copy that they took.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: sheet
        schema:
          type: integer
        required: true
      tags:
      - Sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetOptionsRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSheet'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
    delete:
      operationId: delete_one_sheet
      summary: Delete a saved score sheet
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: sheet
        schema:
          type: integer
        required: true
      tags:
      - Sheets
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/webhooks/:
    get:
      operationId: get_club_webhooks
      summary: List a club's webhooks
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Webhooks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWebhookList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_club_webhooks
      summary: Add a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhookRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookSecret'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/webhooks/{webhook}/:
    get:
      operationId: get_one_webhook
      summary: Read a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    patch:
      operationId: patch_one_webhook
      summary: Change a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedWebhookChangeRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
    delete:
      operationId: delete_one_webhook
      summary: Delete a webhook, with its log
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/webhooks/{webhook}/deliveries/:
    get:
      operationId: get_deliveries
      summary: List a webhook's deliveries of the last 30 days, newest first
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeliveryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/clubs/{id}/webhooks/{webhook}/deliveries/{delivery}/resend/:
    post:
      operationId: post_send_again
      summary: Send a delivery again, under the same webhook-id
      parameters:
      - in: path
        name: delivery
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/webhooks/{webhook}/pause/:
    post:
      operationId: post_pause_webhook
      summary: Pause a webhook. What happens during the pause is never sent.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/webhooks/{webhook}/resume/:
    post:
      operationId: post_resume_webhook
      summary: Resume a webhook, or end its back-off
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResumeRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/webhooks/{webhook}/secret/:
    post:
      operationId: post_new_secret
      summary: Replace a webhook's secret
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookSecret'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/clubs/{id}/webhooks/{webhook}/test/:
    post:
      operationId: post_send_test
      summary: Send a webhook a test. Its deliveries show how that went.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: webhook
        schema:
          type: integer
        required: true
      tags:
      - Webhooks
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/:
    get:
      operationId: get_one_entrant
      summary: Read an entrant
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Entrants
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    patch:
      operationId: patch_one_entrant
      summary: Change an entrant's team
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEntrantChangeRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
    delete:
      operationId: delete_one_entrant
      summary: Remove an entrant who has never been seated
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Entrants
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/check-in/:
    post:
      operationId: post_check_in
      description: An entrant may check themselves in where the tournament has `self_check_in`.
      summary: Check an entrant in, or bring back one who dropped
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Attendance
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/drop/:
    post:
      operationId: post_drop
      description: 'Their results stand, and so does a seat in a published heat: forfeit
        or replace that.'
      summary: Leave an entrant out of the heats to come
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Attendance
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/link/:
    post:
      operationId: post_new_link
      summary: Revoke an entrant's token and link, and make new ones
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Entrants
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/link/mail/:
    post:
      operationId: post_mail_link
      summary: Email an entrant their private link, even if it has been sent before
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Links
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/pin/:
    put:
      operationId: put_pin
      summary: Keep an entrant at one table in every heat
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Seating requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PinRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/points/:
    get:
      operationId: get_points
      description: Their row of the standings, and every result, penalty and bonus,
        with those that do not count.
      summary: Read how an entrant's points came about
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: As this stage left it.
      tags:
      - Standings
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/entrants/{id}/restore/:
    post:
      operationId: post_restore_matches
      summary: Let an entrant's voided matches count again
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Attendance
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/seed/:
    put:
      operationId: put_seed
      summary: Move one entrant's seed, before the first heat
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Seating requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/entrants/{id}/void/:
    post:
      operationId: post_void_matches
      description: Each of their tables is scored without them, and a lone opponent
        has a bye.
      summary: Void the matches of an entrant who has dropped out of a rotation
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Attendance
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/games/:
    get:
      operationId: get_games
      summary: List the games, with their options and bots
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Games
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameSummaryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/games/{game}/:
    get:
      operationId: get_one_game
      summary: Read a game, with its components
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: query
        name: options
        schema:
          type: object
          additionalProperties:
            type: string
        description: Any of the game's options, such as `edition=2021`.
        explode: true
        style: form
      tags:
      - Games
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/games/{game}/cards/:
    get:
      operationId: get_cards
      summary: List a game's cards, if it has any
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: query
        name: options
        schema:
          type: object
          additionalProperties:
            type: string
        description: Any of the game's options, such as `edition=2021`.
        explode: true
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Games
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCardList'
              examples:
                BagOfChips:
                  value:
                    count: 123
                    next: http://api.example.org/accounts/?page=4
                    previous: http://api.example.org/accounts/?page=2
                    results:
                    - id: '9'
                      wording: At least 3 green and 2 red
                      points: 9
                  summary: Bag of Chips
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/matches/{id}/:
    get:
      operationId: get_one_match
      summary: Read a match, with the outcome of each round
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Matches
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                WaitingForConfirmation:
                  value:
                    id: 5
                    version: 2
                    tournament: friday
                    game: score-sheet
                    stage: 1
                    heat: 1
                    table: 1
                    node: ''
                    status: finished
                    finished: true
                    evidence: checked
                    seats:
                    - seat: 1
                      entrant: 11
                      name: Ann
                      display_name: Ann
                      bot: ''
                      place: 1
                      forfeited: false
                    - seat: 2
                      entrant: 12
                      name: Bo
                      display_name: Bo
                      bot: ''
                      place: 2
                      forfeited: false
                    rounds_played: 1
                    ending: null
                    deadline: null
                    paused_at: null
                    last_round: null
                    options:
                      rounds: 1
                      lowest_wins: false
                    dealt: false
                    sealed: false
                    seed_hash: null
                    random_seed: null
                    rounds:
                    - scores:
                      - 12
                      - 9
                      totals:
                      - 12
                      - 9
                    position:
                      totals:
                      - 12
                      - 9
                      rounds: 1
                      rounds_left: 0
                      lowest_wins: false
                    decided_by: Seat 1 wins with the highest total, 12.
                  summary: Waiting for confirmation
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/matches/{id}/add-time/:
    post:
      operationId: post_add_time
      summary: Add time for one table
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Clock
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MinutesRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/again/:
    post:
      operationId: post_play_again
      description: |-
        The same people play, with the first seat moved on, and their tokens and links work for it. Asking
        again gives the same match.
      summary: Follow a finished quick match with another
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Quick
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Started'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/call/:
    get:
      operationId: get_call
      summary: See whether your table is calling for an organiser
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Calls
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Call'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_call
      description: Unlike a dispute, this holds nothing up. Calling again keeps the
        table's place in the queue.
      summary: Call an organiser to the table
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Calls
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Call'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
    delete:
      operationId: delete_call
      summary: Answer a table's call, or as one of its players withdraw it
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Calls
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/call-time/:
    post:
      operationId: post_call_time
      description: The match ends with the places as they stand.
      summary: Call time at one table
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Clock
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallTimeRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/confirm/:
    post:
      operationId: post_confirm
      description: For an organiser, or a player at the table other than whoever made
        the last change.
      summary: Confirm a result
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Confirmation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmationRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/declare/:
    post:
      operationId: post_declare
      summary: Declare the places, whatever the rounds say
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeclarationRequest'
            examples:
              ASharedSecond:
                value:
                  places:
                  - 1
                  - 2
                  - 2
                  - 4
                  reason: The table was knocked over
                summary: A shared second
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/delete/:
    post:
      operationId: post_delete_quick_match
      description: For the token that started it.
      summary: Delete a quick match, and the others in its tally
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Quick
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/dispute/:
    post:
      operationId: post_dispute
      summary: Dispute a match, which calls the organiser
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Confirmation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DisputeRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/disputes/:
    get:
      operationId: get_disputes
      description: For the table's players and organisers.
      summary: List a match's disputes, with the organiser's answer to each that is
        settled
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Confirmation
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDisputeRecordList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/matches/{id}/game/:
    put:
      operationId: put_table_game
      summary: Give one table of a draft a game of its own
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Heats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameChoiceRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/late-rounds/:
    get:
      operationId: get_late_rounds
      description: For the table's players and organisers.
      summary: List the rounds that came after a match was stopped or its seats were
        changed
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Late rounds
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLateRoundList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/matches/{id}/late-rounds/{number}/:
    put:
      operationId: put_one_late_round
      description: |-
        For the table's players and organisers. It waits until an organiser accepts it or sets it aside, and
        players cannot confirm meanwhile. If the match is not stopped, the round is entered as any other.
      summary: Hand in a round that was played before the match was stopped
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - Late rounds
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/late-rounds/accept/:
    post:
      operationId: post_accept_late_rounds
      description: As after a correction, the result has to be confirmed again.
      summary: Add a match's waiting late rounds to its record
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Late rounds
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/late-rounds/set-aside/:
    post:
      operationId: post_set_late_rounds_aside
      summary: Let a match stand without its waiting late rounds
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Late rounds
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/play/:
    get:
      operationId: get_play
      description: At an online table, a player's token adds that seat's hand and
        legal moves.
      summary: See the round in play
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Moves
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Play'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/matches/{id}/record/:
    get:
      operationId: get_one_record
      description: It is what `verify/` reads. A sealed match has none for outsiders
        until its heat closes.
      summary: Read a match's record
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Records
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
              examples:
                OneRoundOfBagOfChips:
                  value:
                    schema: 1
                    game: bag-of-chips
                    options:
                      edition: '2021'
                    players: 2
                    rounds:
                    - chips:
                      - green
                      - green
                      - green
                      - green
                      - red
                      - red
                      - red
                      - orange
                      - orange
                      - purple
                      - yellow
                      - yellow
                      - yellow
                      - yellow
                      seats:
                      - plus:
                        - '9'
                        - x22
                        minus: '71'
                      - plus:
                        - '1'
                        - '45'
                        minus: '200'
                  summary: One round of Bag of Chips
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/matches/{id}/retry-bots/:
    post:
      operationId: post_retry_bots
      summary: Have the bots try again after a `bot_error`
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Rulings
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/review/:
    get:
      operationId: get_review
      summary: After a match, see a seat's choices beside the expert's
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: seat
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: By default, your own.
      tags:
      - Moves
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/matches/{id}/rounds/{number}/:
    put:
      operationId: put_one_round
      description: |-
        For the table's players and organisers. The body is a round as in the record. The same round again
        is 200 and changes nothing. A different one is 409, with `stored` and `submitted` in the error's
        `details`. An illegal one is 400.
      summary: Enter a round
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - Rounds
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: {}
            examples:
              BagOfChips:
                value:
                  chips:
                  - green
                  - green
                  - green
                  - green
                  - red
                  - red
                  - red
                  - orange
                  - orange
                  - purple
                  - yellow
                  - yellow
                  - yellow
                  - yellow
                  seats:
                  - plus:
                    - '9'
                    - x22
                    minus: '71'
                  - plus:
                    - '1'
                    - '45'
                    minus: '200'
                summary: Bag of Chips
              ScoreSheet:
                value:
                  scores:
                  - 12
                  - 9
                summary: Score sheet
              ScoreSheetWithCategories:
                value:
                  sheets:
                  - - 8
                    - 4
                  - - 9
                    - 0
                summary: Score sheet with categories
              ScoreSheetOfPlaces:
                value:
                  places:
                  - 1
                  - 2
                summary: Score sheet of places
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                TheRoundEndedTheMatch:
                  value:
                    id: 5
                    version: 2
                    tournament: friday
                    game: score-sheet
                    stage: 1
                    heat: 1
                    table: 1
                    node: ''
                    status: finished
                    finished: true
                    evidence: checked
                    seats:
                    - seat: 1
                      entrant: 11
                      name: Ann
                      display_name: Ann
                      bot: ''
                      place: 1
                      forfeited: false
                    - seat: 2
                      entrant: 12
                      name: Bo
                      display_name: Bo
                      bot: ''
                      place: 2
                      forfeited: false
                    rounds_played: 1
                    ending: null
                    deadline: null
                    paused_at: null
                    last_round: null
                    options:
                      rounds: 1
                      lowest_wins: false
                    dealt: false
                    sealed: false
                    seed_hash: null
                    random_seed: null
                    rounds:
                    - scores:
                      - 12
                      - 9
                      totals:
                      - 12
                      - 9
                    position:
                      totals:
                      - 12
                      - 9
                      rounds: 1
                      rounds_left: 0
                      lowest_wins: false
                    decided_by: Seat 1 wins with the highest total, 12.
                  summary: The round ended the match
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                TooManyChips:
                  value:
                    type: validation_error
                    errors:
                    - code: too_many_chips
                      detail: 'Round 2: The bag holds only 3 orange chips, not 4.'
                      attr: null
                      details:
                        round: 2
                  summary: too_many_chips
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                RoundDiffers:
                  value:
                    type: client_error
                    errors:
                    - code: round_differs
                      detail: A different round 1 has already been entered.
                      attr: null
                      details:
                        round: 1
                        stored:
                          scores:
                          - 12
                          - 9
                        submitted:
                          scores:
                          - 9
                          - 12
                  summary: round_differs
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/rounds/{number}/correct/:
    post:
      operationId: post_correct_round
      description: |-
        The result has to be confirmed again. If that changes who should play a match that has begun, the
        match's `reseatings` then names the decision that awaits you.
      summary: Replace a stored round with a new version
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - Rounds
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionRequest'
            examples:
              ScoresSwapped:
                value:
                  round:
                    scores:
                    - 9
                    - 12
                  reason: Both players agree
                summary: Scores swapped
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/rounds/{number}/moves/:
    post:
      operationId: post_moves
      description: |-
        At an online table, or at a physical one where a bot takes turns. The server decides a bot's moves.
        Where seats choose at once, send `turn` and not If-Match: the others' moves advance the version.
      summary: Make one move
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - Moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              APassInSwap:
                value:
                  move:
                    give: []
                    take: []
                  turn: 0
                summary: A pass in Swap
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Play'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/rounds/{number}/preview/:
    post:
      operationId: post_preview_round
      summary: Get the engine's verdict on a round, and store nothing
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - Rounds
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: {}
            examples:
              BagOfChips:
                value:
                  chips:
                  - green
                  - green
                  - green
                  - green
                  - red
                  - red
                  - red
                  - orange
                  - orange
                  - purple
                  - yellow
                  - yellow
                  - yellow
                  - yellow
                  seats:
                  - plus:
                    - '9'
                    - x22
                    minus: '71'
                  - plus:
                    - '1'
                    - '45'
                    minus: '200'
                summary: Bag of Chips
              ScoreSheet:
                value:
                  scores:
                  - 12
                  - 9
                summary: Score sheet
              ScoreSheetWithCategories:
                value:
                  sheets:
                  - - 8
                    - 4
                  - - 9
                    - 0
                summary: Score sheet with categories
              ScoreSheetOfPlaces:
                value:
                  places:
                  - 1
                  - 2
                summary: Score sheet of places
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/rounds/{number}/take-back/:
    post:
      operationId: post_take_back_round
      description: For an organiser, or for a player at a table with no bot until
        the result is confirmed.
      summary: Take back the last round
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - Rounds
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/rounds/{number}/throw/:
    put:
      operationId: put_throw
      summary: Enter the throw at a physical table where a bot takes turns
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - Moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThrowRequest'
            examples:
              Swap:
                value:
                  throw:
                    dice:
                    - 3
                    - 6
                    - 2
                    - 4
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Play'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/seats/:
    post:
      operationId: post_seats
      summary: Give a latecomer a spare seat, or a house bot's
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeatRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/seats/{seat}/forfeit/:
    post:
      operationId: post_forfeit
      description: Before play, the others play on without it if the game allows that.
        Otherwise the match ends.
      summary: Forfeit a seat
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - Rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/seats/{seat}/replace/:
    post:
      operationId: post_replace
      description: Whoever had it forfeits the heat.
      summary: Hand a seat to a substitute or a house bot
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - Rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplacementRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/settle/:
    post:
      operationId: post_settle
      description: |-
        The record stands as it now is, so correct it first. A finished match is confirmed. This settles
        all of the table's disputes, and the table is shown the `reason`.
      summary: Settle a dispute
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Confirmation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/take-away/:
    post:
      operationId: post_take_table_away
      description: Its entrants then have no seat in the heat.
      summary: Take away a table at which nobody has played
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Heats
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/take-back-move/:
    post:
      operationId: post_take_back_move
      summary: Undo a person's move at a physical table, until a bot has answered
        it
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Moves
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Play'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/take-back-throw/:
    post:
      operationId: post_take_back_throw
      summary: Start a physical table's round in progress again
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Play'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/matches/{id}/versions/:
    get:
      operationId: get_round_versions
      summary: List every version of a match's rounds, withdrawn ones too
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - History
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRoundVersionList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/matches/{id}/withdraw-ruling/:
    post:
      operationId: post_withdraw_ruling
      summary: Undo called time, forfeits and declared places
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The `version` or the ETag of the match as you saw it. If it
          has changed since: 409.'
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/me/:
    get:
      operationId: get_me
      summary: Learn whose token this is, and where they sit
      tags:
      - Me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/me/anonymise/:
    post:
      operationId: post_own_request
      summary: Ask the organisers to anonymise you
      tags:
      - Privacy
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnPrivacy'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
    delete:
      operationId: delete_own_request
      summary: Take back your request to be anonymised
      tags:
      - Privacy
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/me/data/:
    get:
      operationId: get_own_data
      description: '`complete` is false for a token that came from signing up, if
        the player has other entries too.'
      summary: Download what the club holds about you
      tags:
      - Privacy
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/me/next-night/:
    post:
      operationId: post_own_next_night
      description: There is one once you are entered there, and this night is over
        or that one has begun.
      summary: Get your entry on a later night, with its token
      tags:
      - Nights
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnEntrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/me/nickname/:
    put:
      operationId: put_own_nickname
      summary: Choose your nickname, where you are shown by one
      tags:
      - Privacy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NicknameRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnPrivacy'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/me/token/:
    post:
      operationId: post_new_token
      description: The one that you sent stops working.
      summary: Replace your organiser's token
      tags:
      - Me
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/me/turn/:
    get:
      operationId: get_own_turn
      description: 'For an entrant: a remote bot, or a person. While `view` is null,
        wait for an event on `stream`.'
      summary: See the move that you owe at an online table
      tags:
      - Me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turn'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_own_turn
      description: |-
        The answer is your next turn, if one is owed already. Send back `match`, `round` and `turn`: then a
        move that is late or repeated cannot be taken for the next one.
      summary: Make the move that you owe
      tags:
      - Me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnMoveRequest'
            examples:
              APassInSwap:
                value:
                  move:
                    give: []
                    take: []
                  match: 5
                  round: 3
                  turn: 0
                summary: A pass in Swap
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turn'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/players/:
    get:
      operationId: get_players
      description: Those of your clubs, and those who entered a tournament that you
        can see.
      summary: List players, by name
      parameters:
      - in: query
        name: club
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
        description: Parts of the name, in any order, case or accent.
      tags:
      - Players
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayerList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_players
      summary: Add a player to a club
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayerRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/players/{id}/:
    get:
      operationId: get_one_player
      summary: Read a player
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Players
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    patch:
      operationId: patch_one_player
      summary: Correct a player's name or email, in every tournament
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlayerChangeRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/players/{id}/anonymise/:
    get:
      operationId: get_anonymise
      summary: List the free text that anonymising a player could blank
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Passages'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_anonymise
      description: Their results stand.
      summary: Remove a player's name and email everywhere, for good
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnonymisingRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/players/{id}/anonymise/decline/:
    post:
      operationId: post_decline_request
      summary: Close a player's request to be anonymised, without anonymising them
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Privacy
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/players/{id}/data/:
    get:
      operationId: get_player_data
      summary: Download what the club holds about a player, to hand to them
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Privacy
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/players/{id}/matches/:
    get:
      operationId: get_player_matches
      summary: List a player's matches, newest first
      parameters:
      - in: query
        name: entrant
        schema:
          type: integer
      - in: query
        name: evidence
        schema:
          type: string
          enum:
          - checked
          - declared
          - imported
          - verified
        description: |-
          * `verified` - Verified
          * `checked` - Checked
          * `declared` - Declared
          * `imported` - Imported
      - in: query
        name: heat
        schema:
          type: integer
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          type: integer
      - in: query
        name: status
        schema:
          type: string
          enum:
          - confirmed
          - disputed
          - finished
          - playing
        description: |-
          * `playing` - Playing
          * `finished` - Waiting for confirmation
          * `disputed` - Disputed
          * `confirmed` - Confirmed
      - in: query
        name: table
        schema:
          type: integer
      tags:
      - Players
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchSummaryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/players/{id}/merge/:
    post:
      operationId: post_merge
      summary: Merge a duplicate into this player
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/players/{id}/opponents/:
    get:
      operationId: get_opponents
      description: The tournaments that count are those of the ratings.
      summary: List a player's record against each opponent, most met first
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Ratings
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRivalryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/players/{id}/privacy/:
    patch:
      operationId: patch_public_name
      summary: Set how one player's name appears in public
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - Privacy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPublicNameRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/players/{id}/ratings/:
    get:
      operationId: get_player_ratings
      summary: List a player's rating in each game, with its history
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Ratings
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRatingHistoryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/quick/:
    post:
      operationId: post_quick
      description: |-
        One match with no tournament or account. The `token` is the first person's: it keeps the score at a
        real table, and plays their seat online. To anyone without a token of its table, the match is a 404.
      summary: Start a quick match
      tags:
      - Quick
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickMatchRequest'
            examples:
              TwoPeopleAndABot:
                value:
                  game: swap
                  seats:
                  - name: Ann
                  - name: Bo
                  - bot: expert
                summary: Two people and a bot
        required: true
      security:
      - {}
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Started'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/seasons/:
    get:
      operationId: get_seasons
      summary: List seasons, the newest first
      parameters:
      - in: query
        name: club
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: Only this club's.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      tags:
      - Seasons
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_seasons
      description: It ranks the players of several tournaments together. Only those
        that are finished count.
      summary: Create a season
      tags:
      - Seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeasonRequest'
            examples:
              PointsByFinalRank:
                value:
                  slug: autumn
                  name: Autumn league
                  tournaments:
                  - friday-1
                  - friday-2
                  points:
                  - 10
                  - 6
                  - 3
                  best: 1
                  attendance: 0.5
                  minimum: 2
                  planned_nights: 6
                summary: Points by final rank
              PointsAsEarned:
                value:
                  name: Ladder
                  tournaments:
                  - friday-1
                  points: earned
                summary: Points as earned
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
              examples:
                PointsByFinalRank:
                  value:
                    id: 3
                    club: 1
                    slug: autumn
                    name: Autumn league
                    tournaments:
                    - friday-1
                    - friday-2
                    points:
                    - 10
                    - 6
                    - 3
                    best: 1
                    attendance: 0.5
                    minimum: 2
                    planned_nights: 6
                  summary: Points by final rank
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/seasons/{slug}/:
    get:
      operationId: get_one_season
      summary: Read a season
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seasons
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    patch:
      operationId: patch_one_season
      summary: Change a season's settings, or its nights
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeasonChangeRequest'
            examples:
              TheBestFourCount:
                value:
                  best: 4
                  minimum: 4
                summary: The best four count
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
    delete:
      operationId: delete_one_season
      summary: Delete a season. Its tournaments stay.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seasons
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/seasons/{slug}/exports/{table}.{kind}:
    get:
      operationId: get_export_season
      summary: Download a season's table, or each night's ranks, for a spreadsheet
      parameters:
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: table
        schema:
          type: string
          enum:
          - results
          - standings
        required: true
      tags:
      - Seasons
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv; charset=utf-8:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/seasons/{slug}/final/:
    post:
      operationId: post_final
      description: If the season has one already, the answer is 200 with it.
      summary: Set up a season's final, seeded and cut from its table
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinalRequest'
            examples:
              TheBestFour:
                value:
                  entrants: 4
                summary: The best four
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/seasons/{slug}/results/:
    post:
      operationId: post_import_nights
      description: |-
        It is a sheet of results with a column of nights or dates. Each night becomes a tournament. A fault
        anywhere refuses the whole sheet, and importing twice changes nothing.
      summary: Import a season's nights from one sheet
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightsImportRequest'
            examples:
              TwoNights:
                value:
                  text: |-
                    date,name,score
                    2029-03-06,Ann,10
                    ,Bo,8
                    2029-03-13,Bo,9
                    ,Cy,7
                summary: Two nights
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NightsImportRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NightsReport'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/seasons/{slug}/results/preview/:
    post:
      operationId: post_preview_nights
      summary: See what a sheet of several nights would come to, and save nothing
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightsSheetRequest'
            examples:
              TwoNights:
                value:
                  text: |-
                    date,name,score
                    2029-03-06,Ann,10
                    ,Bo,8
                    2029-03-13,Bo,9
                    ,Cy,7
                summary: Two nights
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NightsSheetRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NightsReport'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/seasons/{slug}/standings/:
    get:
      operationId: get_season_standings
      description: All rows, in one body. Private nights and hidden standings count
        only for the club's organisers.
      summary: Read a season's table
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seasons
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonStandings'
              examples:
                TheLeader,WithANightDropped:
                  value:
                    final: false
                    nights:
                    - number: 1
                      tournament: friday-1
                      name: Friday 1
                      date: '2030-01-04'
                      state: finished
                      counts: true
                    - number: 2
                      tournament: friday-2
                      name: Friday 2
                      date: '2030-01-11'
                      state: finished
                      counts: true
                    standings:
                    - rank: 1
                      player: 7
                      name: Ann
                      display_name: Ann
                      points: 11
                      played: 2
                      qualified: true
                      decided_by: points
                      nights:
                      - night: 1
                        entrant: 11
                        rank: 1
                        points: 10
                        counted: true
                      - night: 2
                        entrant: 24
                        rank: 3
                        points: 3
                        counted: false
                  summary: The leader, with a night dropped
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/seasons/{slug}/stream/:
    get:
      operationId: get_season_stream
      description: As a tournament's stream. `standings` comes on connecting, and
        whenever the public's table may differ.
      summary: Follow a season as it changes
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seasons
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: object
                description: One event.
                properties:
                  event:
                    type: string
                    enum:
                    - standings
                    - seating
                    - tables
                    - match
                    - entrant
                    - ping
                    - end
                  data:
                    type: string
                    contentMediaType: application/json
                  retry:
                    type: integer
                    description: Milliseconds to wait before reconnecting.
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/:
    get:
      operationId: get_tournaments
      summary: List tournaments, newest first
      parameters:
      - in: query
        name: club
        schema:
          type: integer
      - in: query
        name: game
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: query
        name: player
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
        description: Parts of the name, in any order, case or accent.
      - in: query
        name: since
        schema:
          type: string
          format: date
      - in: query
        name: state
        schema:
          type: string
          enum:
          - finished
          - open
          - running
        description: |-
          * `open` - Not started
          * `running` - Running
          * `finished` - Finished
      - in: query
        name: until
        schema:
          type: string
          format: date
      tags:
      - Tournaments
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTournamentList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_tournaments
      summary: Create a tournament
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentRequest'
            examples:
              TheLeastThatWillDo:
                value:
                  name: Friday
                  game: swap
                  stages:
                  - format: swiss
                summary: The least that will do
              SwissWithATopCut:
                value:
                  name: Winter Cup
                  game: bag-of-chips
                  options:
                    edition: '2021'
                  stages:
                  - format: swiss
                    table_size: 4
                    heats: 3
                    fill: bots
                  - format: knockout
                    entrants: 8
                    advance: 2
                summary: Swiss with a top cut
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/:
    get:
      operationId: get_one_tournament
      summary: Read a tournament
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    patch:
      operationId: patch_one_tournament
      description: Send only those that change.
      summary: Change a tournament's settings
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTournamentChangeRequest'
            examples:
              OpenSign-up:
                value:
                  sign_up: true
                  cap: 24
                summary: Open sign-up
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
    delete:
      operationId: delete_one_tournament
      summary: Delete a tournament, with all its matches
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/adjustments/:
    get:
      operationId: get_adjustments
      summary: List penalties and bonuses
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Adjustments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAdjustmentList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_adjustments
      summary: Give a penalty or a bonus
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Adjustments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustmentRequest'
            examples:
              APenalty:
                value:
                  entrant: 11
                  points: -1.5
                  reason: Ten minutes late
                summary: A penalty
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/adjustments/{id}/withdraw/:
    post:
      operationId: post_withdraw_adjustment
      summary: Withdraw a penalty or a bonus
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Adjustments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/archive/:
    get:
      operationId: get_export_archive
      summary: Download a whole tournament as one archive
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Files
      security:
      - token: []
      responses:
        '200':
          content:
            application/gzip:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/bracket/:
    get:
      operationId: get_bracket
      description: Every table of the bracket, played or to come. Each slot says where
        its entrant comes from.
      summary: Read a knockout's tree
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: By default, the latest bracket that has begun.
      tags:
      - Standings
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bracket'
              examples:
                AFinal:
                  value:
                    stage: 2
                    format: knockout
                    heats: 1
                    nodes:
                    - key: final
                      heat: 1
                      side: final
                      advance: 1
                      needed: true
                      decided: true
                      match: 5
                      table: 1
                      slots:
                      - comes_from:
                          seed: 1
                          node: null
                          rank: null
                        entrant: 11
                        name: Ann
                        display_name: Ann
                        seed: 1
                        place: 1
                        rank: 1
                      - comes_from:
                          seed: 2
                          node: null
                          rank: null
                        entrant: 12
                        name: Bo
                        display_name: Bo
                        seed: 2
                        place: 2
                        rank: 2
                  summary: A final
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/calls/:
    get:
      operationId: get_calls
      summary: List the tables that are calling for an organiser, the longest waiting
        first
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Calls
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCallList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/check-in/:
    post:
      operationId: post_check_in_everyone
      summary: Check in everyone who is expected
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Attendance
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Count'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/copy/:
    post:
      operationId: post_copy
      summary: Copy a tournament's set-up, without its entrants
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopyRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/entrants/:
    get:
      operationId: get_entrants
      summary: List a tournament's entrants, by seed
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: query
        name: player
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
        description: Parts of the name, in any order, case or accent.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: status
        schema:
          type: string
          enum:
          - dropped
          - expected
          - present
          - waiting
        description: |-
          * `present` - Present
          * `expected` - Not checked in
          * `waiting` - On the waiting list
          * `dropped` - Dropped
      tags:
      - Entrants
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntrantList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_entrants
      description: They count as present unless the tournament uses check-in.
      summary: Enter a person or a bot
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrantRequest'
            examples:
              APerson:
                value:
                  name: Ann
                summary: A person
              ABot:
                value:
                  name: Crunch
                  bot: greedy
                summary: A bot
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
              examples:
                APerson:
                  value:
                    id: 11
                    tournament: friday
                    name: Ann
                    display_name: Ann
                    public_name: Ann
                    player: 7
                    bot: ''
                    team: ''
                    status: present
                    seed: 1
                    email: ''
                    pinned_table: null
                    token: 11-f865503ab5fee7f08ab01efbc6106794
                    link: https://games.example.org/p/11-f865503ab5fee7f08ab01efbc6106794/
                  summary: A person
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/entrants/known/:
    post:
      operationId: post_known_players
      summary: Enter players whom the club knows, in this order
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnownPlayersRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entered'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/exports/{table}.{kind}:
    get:
      operationId: get_export
      summary: Download the standings or the results for a spreadsheet
      parameters:
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: table
        schema:
          type: string
          enum:
          - results
          - standings
          - teams
        required: true
      tags:
      - Files
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv; charset=utf-8:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/heats/:
    get:
      operationId: get_heats
      summary: List a tournament's heats
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHeatSummaryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_heats
      description: |-
        The heat is a draft unless `publish` is true. If there is a draft already, it is seated again, or
        with `publish` is published. 409 while results are open.

        With `tables` nothing is drawn, and the answer's `repeats` warns of those who have met before.
      summary: Close the last heat and seat the next
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHeatRequest'
            examples:
              SeatAndPublish:
                value:
                  publish: true
                summary: Seat and publish
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Heat'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                ResultsOpen:
                  value:
                    type: client_error
                    errors:
                    - code: results_open
                      detail: Waiting for the result of 1 match (heat 1, table 1).
                      attr: null
                      details:
                        matches:
                        - 5
                  summary: results_open
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/:
    get:
      operationId: get_one_heat
      description: For organisers. Everyone else reads `seating/` and `matches/`.
      summary: Preview a heat, with its repeat meetings and byes
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Heat'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    delete:
      operationId: delete_one_heat
      summary: Discard a draft
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/byes/:
    post:
      operationId: post_give_byes
      summary: Give a bye to entrants who have no place in the heat
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ByesRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Heat'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/call-time/:
    post:
      operationId: post_call_time_on_heat
      summary: Call time at every table that is still playing
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Clock
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallTimeRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedMatches'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/clock/extend/:
    post:
      operationId: post_extend_clock
      summary: Add time for every table
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Clock
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MinutesRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeatSummary'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/clock/pause/:
    post:
      operationId: post_pause_clock
      summary: Pause a heat's clock
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Clock
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeatSummary'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/clock/resume/:
    post:
      operationId: post_resume_clock
      summary: Resume a heat's clock
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Clock
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeatSummary'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/clock/start/:
    post:
      operationId: post_start_clock
      description: The clock only informs. A match stops when an organiser calls time.
      summary: Start a heat's clock afresh
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Clock
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartClockRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeatSummary'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/confirm/:
    post:
      operationId: post_confirm_all
      summary: Confirm a heat's finished, undisputed matches
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Confirmation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmAllRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedMatches'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/publish/:
    post:
      operationId: post_publish
      summary: Publish a draft
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Heat'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/swap/:
    post:
      operationId: post_swap_entrants
      summary: Exchange two entrants' seats, or a seat and a bye
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SwapRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Heat'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/tables/:
    post:
      operationId: post_open_table
      description: The entrants must be present, and have no seat in the heat. One
        who has a bye gives it up.
      summary: Open one more table, such as for a latecomer and whoever has the bye
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTableRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/heats/{number}/take-back/:
    post:
      operationId: post_take_back_heat
      summary: Make a published heat a draft again, while no person has played in
        it
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Heats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Heat'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/history/:
    get:
      operationId: get_tournament_history
      summary: List who changed what in a tournament, newest first
      parameters:
      - in: query
        name: action
        schema:
          type: string
        description: Such as `round`.
      - in: query
        name: after
        schema:
          type: integer
      - in: query
        name: match
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - History
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAuditEntryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/kept-apart/:
    get:
      operationId: get_kept_apart
      summary: List the pairs who are kept apart
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seating requests
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedKeptApartList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_kept_apart
      summary: Keep two entrants at different tables
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seating requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptApart'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/kept-apart/{id}/:
    delete:
      operationId: delete_one_pair
      summary: Let a pair share a table again
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seating requests
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/links.{kind}:
    get:
      operationId: get_links_sheet
      summary: Download the players' names, addresses and private links for a mail
        merge
      parameters:
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Links
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv; charset=utf-8:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/links/mail/:
    get:
      operationId: get_mail_links
      summary: See who has been emailed their private link
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Links
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mailing'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_mail_links
      description: A server with no mail set answers 409 `no_mail`.
      summary: Email their private link to everyone who has not been sent it
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Links
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mailing'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/matches/:
    get:
      operationId: get_matches
      summary: List a tournament's matches, by heat and table
      parameters:
      - in: query
        name: entrant
        schema:
          type: integer
      - in: query
        name: evidence
        schema:
          type: string
          enum:
          - checked
          - declared
          - imported
          - verified
        description: |-
          * `verified` - Verified
          * `checked` - Checked
          * `declared` - Declared
          * `imported` - Imported
      - in: query
        name: heat
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: integer
      - in: query
        name: status
        schema:
          type: string
          enum:
          - confirmed
          - disputed
          - finished
          - playing
        description: |-
          * `playing` - Playing
          * `finished` - Waiting for confirmation
          * `disputed` - Disputed
          * `confirmed` - Confirmed
      - in: query
        name: table
        schema:
          type: integer
      tags:
      - Matches
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchSummaryList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/next-night/:
    post:
      operationId: post_next_night
      description: It has the same set-up, and joins the same seasons. If it exists
        already, the answer is 200 with it.
      summary: Start the night after this one
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextNightRequest'
            examples:
              OnAnotherDay:
                value:
                  date: '2030-01-19'
                summary: On another day
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/next-step/:
    get:
      operationId: get_next_step
      description: '`warning` says so when a lot decides the cut into the next stage.'
      summary: See what the tournament is waiting for
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextStep'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/outline/:
    get:
      operationId: get_outline
      summary: 'See what the set-up comes to: tables, heats and rough length'
      parameters:
      - in: query
        name: entrants
        schema:
          type: integer
          maximum: 4096
          minimum: 1
        description: The size of the field.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outline'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/records/:
    get:
      operationId: get_records
      summary: List a tournament's records, by heat and table
      parameters:
      - in: query
        name: entrant
        schema:
          type: integer
      - in: query
        name: evidence
        schema:
          type: string
          enum:
          - checked
          - declared
          - imported
          - verified
        description: |-
          * `verified` - Verified
          * `checked` - Checked
          * `declared` - Declared
          * `imported` - Imported
      - in: query
        name: heat
        schema:
          type: integer
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: integer
      - in: query
        name: status
        schema:
          type: string
          enum:
          - confirmed
          - disputed
          - finished
          - playing
        description: |-
          * `playing` - Playing
          * `finished` - Waiting for confirmation
          * `disputed` - Disputed
          * `confirmed` - Confirmed
      - in: query
        name: table
        schema:
          type: integer
      tags:
      - Records
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchRecordList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/regulars/:
    get:
      operationId: get_regulars
      summary: List those who came on other nights and are not entered yet
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Nights
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRegularList'
              examples:
                NotHereYet:
                  value:
                    count: 123
                    next: http://api.example.org/accounts/?page=4
                    previous: http://api.example.org/accounts/?page=2
                    results:
                    - player: 7
                      name: Ann
                      email: ''
                      nights: 2
                  summary: Not here yet
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
    post:
      operationId: post_regulars
      description: Sending it again changes nothing.
      summary: Enter one of the club's players and check them in
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArrivalRequest'
            examples:
              AnnIsHere:
                value:
                  player: 7
                summary: Ann is here
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/reseatings/:
    get:
      operationId: get_reseatings
      description: Each would change who plays a match that has begun. No further
        heat can be seated until it is decided.
      summary: List the corrections that await your decision
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: From 1 to 500. The default is 100.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Reseatings
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReseatingList'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/reseatings/{id}/decide/:
    post:
      operationId: post_decide_reseating
      summary: Replay the later matches with the right people, or keep them
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Reseatings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DecisionRequest'
        required: true
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/results/:
    post:
      operationId: post_import_results
      description: All of them or none. New names are entered, and importing twice
        changes nothing.
      summary: Import results that were played elsewhere
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Results
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultsImportRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ResultsImportRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultsReport'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/results/preview/:
    post:
      operationId: post_preview_results
      summary: See what a sheet of results would come to, and save nothing
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Results
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultsSheetRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ResultsSheetRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultsReport'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/roster/:
    post:
      operationId: post_import_roster
      description: A row without a choice is taken as the preview suggests. Importing
        twice adds nobody.
      summary: Enter a list of players
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Files
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RosterImportRequest'
            examples:
              APastedList:
                value:
                  text: |-
                    Ann
                    Bo, bo@example.org
                    Cy
                summary: A pasted list
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RosterImportRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entered'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/roster/preview/:
    post:
      operationId: post_preview_roster
      summary: See how a list of players would be read, and save nothing
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Files
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RosterRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RosterRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterPreview'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/seating/:
    get:
      operationId: get_seating
      summary: Read who sits where in a heat, and its clock
      parameters:
      - in: query
        name: heat
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: By default, the latest that was published.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Standings
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seating'
              examples:
                ATableAndABye:
                  value:
                    number: 1
                    stage: 1
                    number_in_stage: 1
                    status: published
                    published_at: '2030-01-04T19:00:00Z'
                    deadline: null
                    paused_at: null
                    tables:
                    - table: 1
                      match: 5
                      game: score-sheet
                      game_name: Score sheet
                      deadline: null
                      seats:
                      - seat: 1
                        entrant: 11
                        name: Ann
                        display_name: Ann
                        bot: ''
                      - seat: 2
                        entrant: 12
                        name: Bo
                        display_name: Bo
                        bot: ''
                    sitting_out:
                    - entrant: 13
                      name: Cy
                      display_name: Cy
                      kind: bye
                  summary: A table and a bye
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/seeds/:
    put:
      operationId: put_seeds
      summary: Put the seeds in order, before the first heat
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Seating requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedsRequest'
        required: true
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/sign-up/:
    post:
      operationId: post_sign_up
      description: Only where the organiser allows it. Past the cap, `status` is `waiting`.
      summary: Sign yourself up
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - Entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpRequest'
        required: true
      security:
      - {}
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnEntrant'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
  /api/v1/tournaments/{slug}/standings/:
    get:
      operationId: get_standings
      description: All rows, in one body. Only confirmed results count.
      summary: Read the standings
      parameters:
      - in: query
        name: after_heat
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: As they stood after this heat.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: As this stage left them.
      tags:
      - Standings
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              examples:
                TheLeader:
                  value:
                    revision: 31
                    final: false
                    notes: []
                    standings:
                    - rank: 1
                      entrant: 11
                      player: 7
                      name: Ann
                      display_name: Ann
                      bot: ''
                      status: present
                      stage: 1
                      points: 12.5
                      played: 2
                      tiebreaks:
                        wins: 1.5
                        opponents: 3.75
                      decided_by: wins
                      came: true
                  summary: The leader
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/tournaments/{slug}/stream/:
    get:
      operationId: get_stream
      description: |-
        Server-sent events. An event is named for what it follows, and comes on connecting and after each
        change. It says only that there is something new: wait for a random part of its `spread`, in seconds,
        and then read the usual route. `ping` comes about every 10 seconds, and `end` gives a `reason`.
      summary: Follow a tournament as it changes
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: watch
        schema:
          type: string
          default: standings,seating
        description: 'What to follow, with commas between: `standings`, `seating`,
          `match:ID`, `entrant:ID` (that entrant or an organiser) and `tables` (organisers).'
      tags:
      - Streams
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: object
                description: One event.
                properties:
                  event:
                    type: string
                    enum:
                    - standings
                    - seating
                    - tables
                    - match
                    - entrant
                    - ping
                    - end
                  data:
                    type: string
                    contentMediaType: application/json
                  retry:
                    type: integer
                    description: Milliseconds to wait before reconnecting.
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not follow that.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The server holds as many streams as it can. Poll instead.
  /api/v1/tournaments/{slug}/teams/standings/:
    get:
      operationId: get_team_standings
      description: A team's points are the sum of its members'. The list is empty
        where nobody has a team.
      summary: Read the team standings
      parameters:
      - in: query
        name: after_heat
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: As they stood after this heat.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: As this stage left them.
      tags:
      - Standings
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamStandings'
          description: ''
        '304':
          description: It still has the ETag that If-None-Match names.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
  /api/v1/verify/:
    post:
      operationId: post_verify
      description: 'The answer is 200 whether or not the record is valid: see `valid`.'
      summary: Replay a record, and store nothing
      tags:
      - Records
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
            examples:
              OneRoundOfBagOfChips:
                value:
                  schema: 1
                  game: bag-of-chips
                  options:
                    edition: '2021'
                  players: 2
                  rounds:
                  - chips:
                    - green
                    - green
                    - green
                    - green
                    - red
                    - red
                    - red
                    - orange
                    - orange
                    - purple
                    - yellow
                    - yellow
                    - yellow
                    - yellow
                    seats:
                    - plus:
                      - '9'
                      - x22
                      minus: '71'
                    - plus:
                      - '1'
                      - '45'
                      minus: '200'
                summary: One round of Bag of Chips
        required: true
      security:
      - {}
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
              examples:
                Valid:
                  value:
                    valid: true
                    finished: true
                    places:
                    - 1
                    - 2
                    rounds:
                    - scores:
                      - 12
                      - 9
                      totals:
                      - 12
                      - 9
                NotValid:
                  value:
                    valid: false
                    round: 1
                    seat: null
                    code: seat_count
                    message: 'Round 1: The scores cover 2 seats, but the table has
                      3.'
                  summary: Not valid
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request is wrong in itself.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The token is missing or not valid.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The caller may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: It does not exist, or you may not see it.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The request does not fit what is stored now.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is too large.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The body is not of the right Content-Type.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too many writes. Wait for as long as Retry-After says.
components:
  schemas:
    Account:
      type: object
      properties:
        standing:
          $ref: '#/components/schemas/Standing'
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageAccount'
      required:
      - standing
      - stages
    AccountEntry:
      type: object
      properties:
        kind:
          type: string
          description: '`match`, `bye`, `forfeit`, `penalty` or `bonus`.'
        heat:
          type: integer
        match:
          type:
          - integer
          - 'null'
        table:
          type:
          - integer
          - 'null'
        place:
          type:
          - integer
          - 'null'
        score:
          type:
          - number
          - 'null'
        points:
          type: number
        for_score:
          type: number
          description: The part of `points` that the score earned.
        counted:
          type: boolean
          description: False for a result that is not among the best that count.
        toward_total:
          type: number
          description: Over all stages, these add up to the entrant's points.
      required:
      - kind
      - heat
      - match
      - table
      - place
      - score
      - points
      - for_score
      - counted
      - toward_total
    Adjustment:
      type: object
      properties:
        id:
          type: integer
        entrant:
          type: integer
        stage:
          type: integer
        points:
          type: number
        reason:
          type: string
        created_at:
          type: string
          format: date-time
        withdrawn_at:
          type:
          - string
          - 'null'
          format: date-time
        warning:
          type: string
          readOnly: true
          description: Such as that it changes no rank. Often blank.
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Consequence'
          description: Only after a write that changed who sits at published tables
            with nothing entered. With `?published_tables=begun` they stay as they
            are, and a decision waits under `reseatings/`.
      required:
      - id
      - entrant
      - stage
      - points
      - reason
      - created_at
      - withdrawn_at
      - warning
    AnonymiseLapsedRequest:
      type: object
      properties:
        months:
          type: integer
          maximum: 600
          minimum: 1
        players:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: Only these. By default, all.
      required:
      - months
      additionalProperties: false
    AnonymisingRequest:
      type: object
      properties:
        blank:
          type: array
          items:
            type: string
            minLength: 1
          description: Keys of passages. By default, those suggested.
      additionalProperties: false
    ArchiveUploadRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
        slug:
          type: string
          description: By default, the archive's own.
        club:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: By default, your first club.
      required:
      - file
      additionalProperties: false
    ArrivalRequest:
      type: object
      properties:
        player:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - player
      additionalProperties: false
    AuditEntry:
      type: object
      properties:
        id:
          type: integer
        at:
          type: string
          format: date-time
        who:
          type: string
        action:
          type: string
          description: Such as `round.corrected`.
        summary:
          type: string
        reason:
          type: string
        tournament:
          type:
          - string
          - 'null'
        match:
          type:
          - integer
          - 'null'
        details:
          type: object
          additionalProperties: true
      required:
      - id
      - at
      - who
      - action
      - summary
      - reason
      - tournament
      - match
      - details
    BearingEnum:
      enum:
      - by
      - about
      - names
      - maybe
      type: string
      description: |-
        * `by` - They wrote it
        * `about` - It was written about them
        * `names` - It names them
        * `maybe` - It may mean someone or something else
    BlankEnum:
      enum:
      - ''
    Bracket:
      type: object
      properties:
        stage:
          type: integer
        format:
          $ref: '#/components/schemas/FormatEnum'
        heats:
          type: integer
        nodes:
          type: array
          items:
            $ref: '#/components/schemas/Node'
      required:
      - stage
      - format
      - heats
      - nodes
    ByesRequest:
      type: object
      properties:
        entrants:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          maxItems: 4096
      required:
      - entrants
      additionalProperties: false
    Call:
      type: object
      properties:
        match:
          type: integer
        heat:
          type: integer
        table:
          type: integer
        called_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null if the table is not calling.
      required:
      - match
      - heat
      - table
      - called_at
    CallTimeRequest:
      type: object
      properties:
        finish_round:
          type: boolean
          description: Let the round in play be entered first. By default, only for
            a whole heat.
      additionalProperties: false
    Card:
      type: object
      description: The other keys are the game's own.
      properties:
        id:
          type: string
        wording:
          type: string
      required:
      - id
      - wording
    ChangedMatches:
      type: object
      properties:
        matches:
          type: array
          items:
            type: integer
          description: The ids of those changed.
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Consequence'
          description: Only after a write that changed who sits at published tables
            with nothing entered. With `?published_tables=begun` they stay as they
            are, and a decision waits under `reseatings/`.
      required:
      - matches
    Choice:
      type: object
      properties:
        value:
          type: string
        label:
          type: string
        swatches:
          type: array
          items:
            type: string
      required:
      - value
      - label
      - swatches
    Club:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        shown_as:
          type: string
          description: 'How names appear in public: whole, initial or nickname.'
        indexed:
          type: boolean
          description: Search engines may list its players' pages.
      required:
      - id
      - name
      - shown_as
      - indexed
    ClubNameRequest:
      type: object
      properties:
        name:
          type: string
      required:
      - name
      additionalProperties: false
    CodeEnum:
      enum:
      - add_players
      - check_in
      - seat
      - seat_again
      - publish
      - start_clock
      - wait
      - call_time
      - confirm
      - settle_dispute
      - decide_reseating
      - late_round
      - finished
      type: string
      description: |-
        * `add_players` - add_players
        * `check_in` - check_in
        * `seat` - seat
        * `seat_again` - seat_again
        * `publish` - publish
        * `start_clock` - start_clock
        * `wait` - wait
        * `call_time` - call_time
        * `confirm` - confirm
        * `settle_dispute` - settle_dispute
        * `decide_reseating` - decide_reseating
        * `late_round` - late_round
        * `finished` - finished
    ConfirmAllRequest:
      type: object
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/SeenMatchRequest'
          description: Confirm only these, and only if they are still at these versions.
      additionalProperties: false
    ConfirmationEnum:
      enum:
      - none
      - player
      - one_phone
      - organiser
      type: string
      description: |-
        * `none` - A finished match counts at once
        * `player` - A second player at the table confirms
        * `one_phone` - A second player confirms, and may do so on the same phone
        * `organiser` - An organiser confirms
    ConfirmationRequest:
      type: object
      properties:
        seat:
          type: integer
          description: A second player who confirms on your device, where `confirmation`
            is `one_phone`.
      additionalProperties: false
    Consequence:
      type: object
      properties:
        heat:
          type: integer
        match:
          type:
          - integer
          - 'null'
          description: 'Null: it was a walkover.'
        table:
          type:
          - integer
          - 'null'
        begun:
          type: boolean
        waits:
          type: boolean
          description: The match is removed, and is seated again once those that lead
            to it have been played.
        leaving:
          type: array
          items:
            type: string
        coming:
          type: array
          items:
            type: string
      required:
      - heat
      - match
      - table
      - begun
      - waits
      - leaving
      - coming
    CopyRequest:
      type: object
      properties:
        name:
          type: string
        slug:
          type: string
      required:
      - name
      additionalProperties: false
    CorrectionRequest:
      type: object
      properties:
        reason:
          type: string
          description: Kept in the history.
        round:
          type: object
          additionalProperties: true
          description: The round as it should have been.
      required:
      - round
      additionalProperties: false
    Count:
      type: object
      properties:
        count:
          type: integer
      required:
      - count
    DecisionRequest:
      type: object
      properties:
        reason:
          type: string
          description: Kept in the history.
        replay:
          type: boolean
          description: 'True: clear the later matches and seat the right people. False:
            keep them as they are.'
      required:
      - replay
      additionalProperties: false
    DeclarationRequest:
      type: object
      properties:
        places:
          type: array
          items:
            type: integer
          description: 'Seat by seat: 1, 2, 2, 4.'
        reason:
          type: string
      required:
      - places
      - reason
      additionalProperties: false
    Delivery:
      type: object
      properties:
        id:
          type: integer
        message_id:
          type: string
          description: Its `webhook-id` header.
        type:
          type: string
        tournament:
          type:
          - string
          - 'null'
        facts:
          type: object
          additionalProperties: true
          description: What it tells, with people by id.
        at:
          type: string
          format: date-time
        status:
          type: string
          description: One of waiting, delivered, failed, dropped.
        attempts:
          type: integer
        attempted_at:
          type:
          - string
          - 'null'
          format: date-time
        http_status:
          type:
          - integer
          - 'null'
        problem:
          type: string
          description: Empty, or one of refused_address, unknown_host, no_connection,
            tls, timeout, redirect, rate_limited, bad_status.
      required:
      - id
      - message_id
      - type
      - tournament
      - facts
      - at
      - status
      - attempts
      - attempted_at
      - http_status
      - problem
    DisputeRecord:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        entrant:
          type:
          - integer
          - 'null'
          description: Null for an organiser.
        reason:
          type: string
          maxLength: 500
        created_at:
          type: string
          format: date-time
        settled_at:
          type:
          - string
          - 'null'
          format: date-time
        answer:
          type: string
          description: The reason that the organiser gave when settling it.
          maxLength: 500
      required:
      - id
      - entrant
      - reason
      - created_at
      - settled_at
      - answer
    DisputeRequest:
      type: object
      properties:
        reason:
          type: string
          description: What is wrong. The organiser reads it.
      required:
      - reason
      additionalProperties: false
    Ending:
      type: object
      properties:
        time_called:
          type: boolean
        forfeits:
          type: array
          items:
            type: integer
        places:
          type:
          - array
          - 'null'
          items:
            type: integer
        scores:
          type: array
          items:
            type: number
            format: double
          description: The final scores, where no rounds show them.
        imported:
          type: boolean
          description: The result was read from a spreadsheet.
      required:
      - time_called
      - forfeits
      - places
    EndingRequest:
      type: object
      properties:
        time_called:
          type: boolean
        forfeits:
          type: array
          items:
            type: integer
        places:
          type:
          - array
          - 'null'
          items:
            type: integer
        scores:
          type: array
          items:
            type: number
            format: double
          description: The final scores, where no rounds show them.
        imported:
          type: boolean
          description: The result was read from a spreadsheet.
      required:
      - forfeits
      - places
      - time_called
    Entered:
      type: object
      properties:
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
      required:
      - entrants
    Entrant:
      type: object
      description: Only organisers get `email`, `pinned_table`, `token` and `link`.
      properties:
        id:
          type: integer
          readOnly: true
        tournament:
          type: string
          readOnly: true
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        public_name:
          type: string
          description: What the public gets as `display_name`.
        player:
          type:
          - integer
          - 'null'
        bot:
          type: string
          maxLength: 30
        team:
          type: string
          maxLength: 100
        status:
          $ref: '#/components/schemas/EntrantStatus'
        seed:
          type: integer
        email:
          type: string
          default: ''
        pinned_table:
          type:
          - integer
          - 'null'
        token:
          type: string
          readOnly: true
        link:
          type: string
          readOnly: true
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Consequence'
          description: Only after a write that changed who sits at published tables
            with nothing entered. With `?published_tables=begun` they stay as they
            are, and a decision waits under `reseatings/`.
      required:
      - id
      - tournament
      - name
      - display_name
      - public_name
      - player
      - bot
      - team
      - status
      - seed
    EntrantStatus:
      enum:
      - present
      - expected
      - waiting
      - dropped
      type: string
      description: |-
        * `present` - Present
        * `expected` - Not checked in
        * `waiting` - On the waiting list
        * `dropped` - Dropped
    Error:
      type: object
      properties:
        code:
          type: string
          description: Stable, for programs.
        detail:
          type: string
          description: A sentence for people.
        attr:
          type:
          - string
          - 'null'
          description: The key at fault, such as `stages.0.heats`.
        details:
          type: object
          additionalProperties: true
          description: Whatever helps to put it right, such as `round` and `seat`.
      required:
      - code
      - detail
      - attr
    Errors:
      type: object
      properties:
        type:
          $ref: '#/components/schemas/TypeEnum'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
      required:
      - type
      - errors
    EvidenceEnum:
      enum:
      - verified
      - checked
      - declared
      - imported
      type: string
      description: |-
        * `verified` - Verified
        * `checked` - Checked
        * `declared` - Declared
        * `imported` - Imported
    FillEnum:
      enum:
      - short
      - bots
      - byes
      type: string
      description: |-
        * `short` - Short tables
        * `bots` - House bots
        * `byes` - Byes
    FinalRequest:
      type: object
      properties:
        entrants:
          type: integer
          maximum: 4096
          minimum: 2
          description: The size of the cut.
        name:
          type: string
      required:
      - entrants
      additionalProperties: false
    FormatEnum:
      enum:
      - swiss
      - rotation
      - knockout
      - double-knockout
      type: string
      description: |-
        * `swiss` - Swiss
        * `rotation` - Rotation
        * `knockout` - Knockout
        * `double-knockout` - Double knockout
    Game:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        default_table_size:
          type: integer
        bot_levels:
          type: array
          items:
            type: string
          description: Weakest first.
        option_fields:
          type: array
          items:
            $ref: '#/components/schemas/Option'
        options:
          type: object
          additionalProperties: {}
          readOnly: true
        table_sizes:
          type: array
          items:
            type: integer
          readOnly: true
        minutes:
          type: integer
          readOnly: true
          description: The rough length of a match.
        components:
          type: object
          additionalProperties: {}
          readOnly: true
          description: Its chips, cards or dice.
      required:
      - slug
      - name
      - default_table_size
      - bot_levels
      - option_fields
      - options
      - table_sizes
      - minutes
      - components
    GameChoiceRequest:
      type: object
      properties:
        game:
          type: string
          minLength: 1
          description: In place of the one that would be played.
        options:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: See the game's `option_fields`.
      additionalProperties: false
    GameSummary:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        default_table_size:
          type: integer
        bot_levels:
          type: array
          items:
            type: string
          description: Weakest first.
        option_fields:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - slug
      - name
      - default_table_size
      - bot_levels
      - option_fields
    Heat:
      type: object
      properties:
        number:
          type: integer
        stage:
          type: integer
        number_in_stage:
          type: integer
        status:
          $ref: '#/components/schemas/HeatStatus'
        published_at:
          type:
          - string
          - 'null'
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        paused_at:
          type:
          - string
          - 'null'
          format: date-time
        game:
          type: string
          description: A match may have another.
        options:
          type: object
          additionalProperties: true
        by_hand:
          type: boolean
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          readOnly: true
        byes:
          type: array
          items:
            type: integer
          readOnly: true
          description: Entrant ids.
        forfeits:
          type: array
          items:
            type: integer
          readOnly: true
          description: Entrants who forfeited and have no seat.
        repeats:
          type: array
          items:
            type: array
            items:
              type: integer
          readOnly: true
          description: Pairs of entrants who met earlier in the stage.
        out_of_date:
          type: boolean
          readOnly: true
          description: A draft that no longer fits who is present.
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Consequence'
          description: Only after a write that changed who sits at published tables
            with nothing entered. With `?published_tables=begun` they stay as they
            are, and a decision waits under `reseatings/`.
      required:
      - number
      - stage
      - number_in_stage
      - status
      - published_at
      - deadline
      - paused_at
      - game
      - options
      - by_hand
      - matches
      - byes
      - forfeits
      - repeats
      - out_of_date
    HeatGame:
      type: object
      properties:
        game:
          type: string
        options:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: The tournament's own game keeps its options by default.
        table_size:
          type:
          - integer
          - 'null'
          description: By default, the nearest to the stage's that the game allows.
      required:
      - game
      - options
      - table_size
    HeatGameRequest:
      type: object
      properties:
        game:
          type: string
          minLength: 1
        options:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: The tournament's own game keeps its options by default.
        table_size:
          type:
          - integer
          - 'null'
          description: By default, the nearest to the stage's that the game allows.
      required:
      - game
      additionalProperties: false
    HeatStatus:
      enum:
      - draft
      - published
      - closed
      type: string
      description: |-
        * `draft` - Draft
        * `published` - Published
        * `closed` - Closed
    HeatSummary:
      type: object
      properties:
        number:
          type: integer
        stage:
          type: integer
        number_in_stage:
          type: integer
        status:
          $ref: '#/components/schemas/HeatStatus'
        published_at:
          type:
          - string
          - 'null'
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        paused_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - number
      - stage
      - number_in_stage
      - status
      - published_at
      - deadline
      - paused_at
    ImportedNight:
      type: object
      properties:
        tournament:
          type: string
        name:
          type: string
        date:
          type:
          - string
          - 'null'
          format: date
        created:
          type: boolean
          description: False for a night that the season had already.
        players:
          type: integer
        results:
          type: integer
          description: The tables that are new or replaced.
        same:
          type: integer
          description: The tables that were in already.
        replaced:
          type: integer
      required:
      - tournament
      - name
      - date
      - created
      - players
      - results
      - same
      - replaced
    ImportedSeat:
      type: object
      properties:
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        score:
          type:
          - number
          - 'null'
        place:
          type:
          - integer
          - 'null'
        forfeited:
          type: boolean
      required:
      - name
      - display_name
      - score
      - place
      - forfeited
    ImportedTable:
      type: object
      properties:
        heat:
          type: integer
        table:
          type: integer
          description: Its number in the tournament, which may not be the sheet's.
        verdict:
          type: string
          description: One of `new`, `same`, `replaced`, `unplayed`.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ImportedSeat'
      required:
      - heat
      - table
      - verdict
      - seats
    Invitation:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
        token:
          type: string
        link:
          type: string
      required:
      - seat
      - name
      - token
      - link
    InvitationRequest:
      type: object
      properties:
        note:
          type: string
          description: Whom it is for. The same note again gives the same link.
      additionalProperties: false
    KeptApart:
      type: object
      properties:
        id:
          type: integer
        first:
          type: integer
        second:
          type: integer
      required:
      - id
      - first
      - second
    KindEnum:
      enum:
      - bye
      - forfeit
      type: string
      description: |-
        * `bye` - Bye
        * `forfeit` - Forfeit
    KnownPlayersRequest:
      type: object
      properties:
        players:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: Those who are already entered are skipped.
      required:
      - players
      additionalProperties: false
    Lapsed:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        last_played:
          type:
          - string
          - 'null'
          format: date
      required:
      - player
      - name
      - last_played
    LapsedOutcome:
      type: object
      properties:
        anonymised:
          type: integer
        left:
          type: integer
          description: Those for whom there was no time. Call again until it is 0.
      required:
      - anonymised
      - left
    LateRound:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        number:
          type: integer
        round:
          type: object
          additionalProperties: true
        entrant:
          type:
          - integer
          - 'null'
          description: Who sent it. Null for an organiser.
        status:
          $ref: '#/components/schemas/LateRoundStatusEnum'
        created_at:
          type: string
          format: date-time
      required:
      - id
      - number
      - round
      - entrant
      - status
      - created_at
    LateRoundStatusEnum:
      enum:
      - waiting
      - accepted
      - set_aside
      type: string
      description: |-
        * `waiting` - Waiting for the organiser
        * `accepted` - Accepted
        * `set_aside` - Set aside
    Mailing:
      type: object
      description: Entrant ids, by what has become of the email with their present
        link.
      properties:
        unsent:
          type: array
          items:
            type: integer
          readOnly: true
        waiting:
          type: array
          items:
            type: integer
          readOnly: true
        sent:
          type: array
          items:
            type: integer
          readOnly: true
          description: The mail server has taken it.
        failed:
          type: array
          items:
            type: integer
          readOnly: true
        no_address:
          type: array
          items:
            type: integer
          readOnly: true
        stopped:
          type: array
          items:
            type: integer
          readOnly: true
          description: They have asked for no more email.
        held_back:
          type: array
          items:
            type: integer
          readOnly: true
          description: Too many signed up with their address.
        delayed:
          type: boolean
          description: Some that are waiting have been tried, and not taken.
      required:
      - unsent
      - waiting
      - sent
      - failed
      - no_address
      - stopped
      - held_back
      - delayed
    Match:
      type: object
      description: |-
        `rounds`, `position` and `decided_by` are null while the match is sealed from you.

        Only organisers get `dispute`, `bot_error` and `reseatings`.
      properties:
        id:
          type: integer
          readOnly: true
        version:
          type: integer
        tournament:
          type: string
        game:
          type: string
        stage:
          type: integer
        heat:
          type: integer
        table:
          type: integer
        node:
          type: string
          description: Its key in the stage's bracket, if there is one.
          maxLength: 30
        status:
          $ref: '#/components/schemas/MatchStatus'
        finished:
          type: boolean
        evidence:
          $ref: '#/components/schemas/EvidenceEnum'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        rounds_played:
          type: integer
        ending:
          oneOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: With this table's extra time.
        paused_at:
          type:
          - string
          - 'null'
          format: date-time
        last_round:
          type:
          - integer
          - 'null'
          description: Time has been called, and the match ends with this round.
        options:
          type: object
          additionalProperties: true
        dealt:
          type: boolean
          description: 'The server deals and rolls: an online table, or one of bots
            alone.'
        sealed:
          type: boolean
          readOnly: true
          description: Its rounds are hidden until the heat closes.
        seed_hash:
          type:
          - string
          - 'null'
          readOnly: true
          description: 'For a dealt match: SHA-256 of its random seed.'
        random_seed:
          type:
          - string
          - 'null'
          readOnly: true
          description: Revealed once its heat has closed.
        dispute:
          type: string
          maxLength: 500
        bot_error:
          type: string
          maxLength: 200
        rounds:
          type:
          - array
          - 'null'
          items:
            type: object
            additionalProperties: true
          description: Each round's outcome.
        position:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: The state before the next round.
        decided_by:
          type:
          - string
          - 'null'
        reseatings:
          type: array
          items:
            type: integer
          readOnly: true
          description: The ids of reseatings that rest on this result and await your
            decision.
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Consequence'
          description: Only after a write that changed who sits at published tables
            with nothing entered. With `?published_tables=begun` they stay as they
            are, and a decision waits under `reseatings/`.
      required:
      - id
      - version
      - tournament
      - game
      - stage
      - heat
      - table
      - node
      - status
      - finished
      - evidence
      - seats
      - rounds_played
      - ending
      - deadline
      - paused_at
      - last_round
      - options
      - dealt
      - sealed
      - seed_hash
      - random_seed
      - rounds
      - position
      - decided_by
    MatchRecord:
      type: object
      properties:
        match:
          type: integer
        record:
          oneOf:
          - $ref: '#/components/schemas/Record'
          - type: 'null'
          description: Null while the match is sealed from you.
      required:
      - match
      - record
    MatchStatus:
      enum:
      - playing
      - finished
      - disputed
      - confirmed
      type: string
      description: |-
        * `playing` - Playing
        * `finished` - Waiting for confirmation
        * `disputed` - Disputed
        * `confirmed` - Confirmed
    MatchSummary:
      type: object
      description: Only organisers get `dispute` and `bot_error`.
      properties:
        id:
          type: integer
          readOnly: true
        version:
          type: integer
        tournament:
          type: string
        game:
          type: string
        stage:
          type: integer
        heat:
          type: integer
        table:
          type: integer
        node:
          type: string
          description: Its key in the stage's bracket, if there is one.
          maxLength: 30
        status:
          $ref: '#/components/schemas/MatchStatus'
        finished:
          type: boolean
        evidence:
          $ref: '#/components/schemas/EvidenceEnum'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        rounds_played:
          type: integer
        ending:
          oneOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: With this table's extra time.
        paused_at:
          type:
          - string
          - 'null'
          format: date-time
        last_round:
          type:
          - integer
          - 'null'
          description: Time has been called, and the match ends with this round.
        options:
          type: object
          additionalProperties: true
        dealt:
          type: boolean
          description: 'The server deals and rolls: an online table, or one of bots
            alone.'
        sealed:
          type: boolean
          readOnly: true
          description: Its rounds are hidden until the heat closes.
        seed_hash:
          type:
          - string
          - 'null'
          readOnly: true
          description: 'For a dealt match: SHA-256 of its random seed.'
        random_seed:
          type:
          - string
          - 'null'
          readOnly: true
          description: Revealed once its heat has closed.
        dispute:
          type: string
          maxLength: 500
        bot_error:
          type: string
          maxLength: 200
      required:
      - id
      - version
      - tournament
      - game
      - stage
      - heat
      - table
      - node
      - status
      - finished
      - evidence
      - seats
      - rounds_played
      - ending
      - deadline
      - paused_at
      - last_round
      - options
      - dealt
      - sealed
      - seed_hash
      - random_seed
    Me:
      type: object
      description: An organiser gets only `organiser`, and an entrant the rest.
      properties:
        organiser:
          oneOf:
          - $ref: '#/components/schemas/OwnOrganiser'
          - type: 'null'
        entrant:
          oneOf:
          - $ref: '#/components/schemas/OwnEntrant'
          - type: 'null'
        match:
          oneOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
          description: Where the entrant sits now, if anywhere.
        seat:
          type:
          - integer
          - 'null'
        sitting_out:
          type:
          - string
          - 'null'
          description: '`bye` or `forfeit`, in the latest heat.'
        moved:
          type: boolean
          default: false
          description: A correction has just changed the entrant's table.
        standing:
          oneOf:
          - $ref: '#/components/schemas/Standing'
          - type: 'null'
          description: Null until it means something, or if hidden.
      required:
      - organiser
      - entrant
      - match
      - seat
      - sitting_out
      - moved
      - standing
    MergeRequest:
      type: object
      properties:
        duplicate:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: The player who goes. Their tournaments pass to this one.
      required:
      - duplicate
      additionalProperties: false
    MinutesRequest:
      type: object
      properties:
        minutes:
          type: integer
      required:
      - minutes
      additionalProperties: false
    MoveRequest:
      type: object
      properties:
        move:
          oneOf:
          - {}
          - type: 'null'
          description: One of the `moves` in the seat's view.
        seat:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: By default your own online, and at a physical table the next
            to move.
        turn:
          type: integer
          minimum: 0
          description: As in the seat's view. With it, a repeat changes nothing.
      required:
      - move
      additionalProperties: false
    NewAdjustmentRequest:
      type: object
      properties:
        entrant:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        points:
          type: number
          format: double
          exclusiveMaximum: 1000000
          exclusiveMinimum: -1000000
          description: Negative for a penalty.
        reason:
          type: string
        stage:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: By default, the latest that the entrant has reached.
      required:
      - entrant
      - points
      - reason
      additionalProperties: false
    NewEntrantRequest:
      type: object
      properties:
        name:
          type: string
          description: Needed for a person. A player whom the club already knows keeps
            their rating.
        email:
          type: string
        team:
          type:
          - string
          - 'null'
          description: Entrants with the same name here are one team.
        bot:
          type:
          - string
          - 'null'
          description: 'To enter a bot: one of the game''s `bot_levels`, or `remote`.'
      additionalProperties: false
    NewHeatRequest:
      type: object
      properties:
        game:
          type: string
          minLength: 1
          description: In place of the one that would be played.
        options:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: See the game's `option_fields`.
        publish:
          type: boolean
          description: Skip the draft, or publish the one there is.
        number:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: The heat that you mean, so that a repeat cannot seat one more.
        tables:
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              maximum: 9007199254740991
              minimum: 1
              format: int64
            maxItems: 4096
          description: 'In place of a draw: each table''s entrants, in seat order.
            Null is a house bot.'
          maxItems: 4096
        byes:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: With `tables`.
          maxItems: 4096
      additionalProperties: false
    NewPlayerRequest:
      type: object
      properties:
        name:
          type: string
        email:
          type: string
        club:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: By default, your first club.
      required:
      - name
      additionalProperties: false
    NewSeasonRequest:
      type: object
      properties:
        name:
          type: string
        slug:
          type: string
          description: Its page is /s/SLUG/. By default, made from the name.
        tournaments:
          type: array
          items:
            type: string
            minLength: 1
            pattern: ^[-a-zA-Z0-9_]+$
          description: The slugs of all of its nights. They are put in order of date.
          maxItems: 400
        points:
          oneOf:
          - type: array
            items:
              type: number
          - type: string
            enum:
            - earned
          description: 'What a night is worth: a list by final rank, or `earned` for
            the points that were earned there. The default is `earned`.'
        best:
          type:
          - integer
          - 'null'
          description: How many of a player's nights count, the best ones. Null counts
            them all.
        attendance:
          type:
          - number
          - 'null'
          description: Added for every night played, counted or not.
        minimum:
          type:
          - integer
          - 'null'
          description: Someone with fewer nights is listed after everyone who has
            enough.
        planned_nights:
          type:
          - integer
          - 'null'
          description: How many nights there are to be, if that is known.
        club:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: By default, that of its tournaments, or else the organiser's
            first.
      required:
      - name
      additionalProperties: false
    NewSeatRequest:
      type: object
      properties:
        entrant:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - entrant
      additionalProperties: false
    NewTableRequest:
      type: object
      properties:
        game:
          type: string
          minLength: 1
          description: In place of the one that would be played.
        options:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: See the game's `option_fields`.
        entrants:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: In seat order.
          maxItems: 8
      required:
      - entrants
      additionalProperties: false
    NewTournamentRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        slug:
          type: string
          description: By default, made from the name.
        date:
          type:
          - string
          - 'null'
          format: date
        time:
          type:
          - string
          - 'null'
          format: time
          description: When it starts, in the server's time zone.
        place:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 2000
        language:
          type: string
          minLength: 1
          description: 'Of the projector and paper: en-gb, fr or de. By default, yours.'
          maxLength: 15
        game:
          type: string
          minLength: 1
          maxLength: 50
        options:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: See the game's `option_fields`.
        scale:
          type: object
          additionalProperties: true
          description: '`kind` (places, wins, custom or none), `custom`, `first`,
            `last`, `per_score`, `score_base`, `per_mean`, `draw`, `bye`, `forfeit`,
            `best` and `total` (sum or mean).'
        tiebreaks:
          type: array
          items:
            type: string
            minLength: 1
        seeding:
          $ref: '#/components/schemas/SeedingEnum'
        confirmation:
          $ref: '#/components/schemas/ConfirmationEnum'
        auto_seat:
          type: boolean
          title: Seat the next heat automatically
        public:
          type: boolean
        listed:
          type: boolean
        standings_hidden:
          type: boolean
          title: Hide the standings
        check_in:
          type: boolean
          title: Entrants must check in
        self_check_in:
          type: boolean
          title: Players may check themselves in
        sign_up:
          type: boolean
          title: Players may sign themselves up
        cap:
          type:
          - integer
          - 'null'
          maximum: 4096
          minimum: 0
          title: Most entrants
        random_seed:
          type: string
          minLength: 1
          description: Secret. The same seed and inputs give the same event.
          maxLength: 128
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageRequest'
        club:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: By default, your first club.
      required:
      - game
      - name
      - stages
      additionalProperties: false
    NewWebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          description: Not on a private network, unless the server allows its host.
        types:
          type: array
          items:
            $ref: '#/components/schemas/WebhookType'
          description: What to send. Empty means all.
        private:
          type: boolean
          description: 'Also send what only organisers see: private tournaments, hidden
            standings and whole names.'
        format:
          allOf:
          - $ref: '#/components/schemas/WebhookFormat'
          default: standard
      required:
      - url
      additionalProperties: false
    NextNightRequest:
      type: object
      properties:
        name:
          type: string
          description: By default, this night's with the next number.
        date:
          type: string
          format: date
          description: By default, the next in the nights' rhythm.
      additionalProperties: false
    NextStep:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/CodeEnum'
        heading:
          type: string
        detail:
          type: string
        warning:
          type: string
          description: Such as that a lot decides the cut.
        heat:
          type:
          - integer
          - 'null'
          description: The heat to act on.
        match:
          type:
          - integer
          - 'null'
          description: The match to act on.
        number:
          type:
          - integer
          - 'null'
          description: The heat to seat.
      required:
      - code
      - heading
      - detail
      - warning
      - heat
      - match
      - number
    NicknameRequest:
      type: object
      properties:
        nickname:
          type: string
      required:
      - nickname
      additionalProperties: false
    NightsImportRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Pasted rows.
        file:
          type: string
          format: binary
          description: CSV, TSV, text, xlsx or ods, in a multipart form.
        encoding:
          type: string
          minLength: 1
          description: If the file's was guessed wrongly.
        sheet:
          type: string
          minLength: 1
          description: Which of a workbook's sheets to read.
        decimal:
          type: string
          minLength: 1
          description: The decimal mark, `.` or `,`, where a score such as 1.250 could
            be either.
        replace:
          type: boolean
          description: Replace what has been entered at a table, rather than refuse
            the sheet.
        like:
          type: string
          minLength: 1
          description: The slug of a tournament whose game, points, tiebreaks and
            privacy the new nights take. By default they are public, and use a plain
            score sheet.
          pattern: ^[-a-zA-Z0-9_]+$
      additionalProperties: false
    NightsReport:
      type: object
      properties:
        nights:
          type: array
          items:
            $ref: '#/components/schemas/ImportedNight'
        new_players:
          type: array
          items:
            type: string
          description: Those whom the club did not know.
        notes:
          type: array
          items:
            type: string
          description: What was assumed or skipped.
      required:
      - nights
      - new_players
      - notes
    NightsSheetRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Pasted rows.
        file:
          type: string
          format: binary
          description: CSV, TSV, text, xlsx or ods, in a multipart form.
        encoding:
          type: string
          minLength: 1
          description: If the file's was guessed wrongly.
        sheet:
          type: string
          minLength: 1
          description: Which of a workbook's sheets to read.
        decimal:
          type: string
          minLength: 1
          description: The decimal mark, `.` or `,`, where a score such as 1.250 could
            be either.
        like:
          type: string
          minLength: 1
          description: The slug of a tournament whose game, points, tiebreaks and
            privacy the new nights take. By default they are public, and use a plain
            score sheet.
          pattern: ^[-a-zA-Z0-9_]+$
      additionalProperties: false
    Node:
      type: object
      description: One table of the tree. One that is decided but has no match was
        a walkover.
      properties:
        key:
          type: string
        heat:
          type: integer
          description: 'Its column: the heat within the stage.'
        side:
          $ref: '#/components/schemas/SideEnum'
        advance:
          type: integer
          description: How many stay on this side of the bracket.
        needed:
          type: boolean
          description: False for a second final that turns out not to be.
        decided:
          type: boolean
        match:
          type:
          - integer
          - 'null'
        table:
          type:
          - integer
          - 'null'
        slots:
          type: array
          items:
            $ref: '#/components/schemas/Slot'
      required:
      - key
      - heat
      - side
      - advance
      - needed
      - decided
      - match
      - table
      - slots
    OneTimeLink:
      type: object
      properties:
        id:
          type: integer
        link:
          type: string
          readOnly: true
          description: Opened in a browser. It works once.
        expires_at:
          type: string
          format: date-time
      required:
      - id
      - link
      - expires_at
    Option:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        help:
          type: string
        kind:
          type: string
          description: '`choice`, `integer`, `boolean`, `text`, `number` or `list`.'
        default:
          description: With null, the option is left out until it is set.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
        bounds:
          type: array
          items:
            type: integer
          description: The least and greatest number, or length of a text or a list.
      required:
      - key
      - label
      - help
      - kind
      - default
      - choices
      - bounds
    Organiser:
      type: object
      properties:
        id:
          type: integer
        username:
          type: string
      required:
      - id
      - username
    Outline:
      type: object
      properties:
        heats:
          type: integer
        minutes:
          type: integer
        tables:
          type: integer
          description: The most in use at once.
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageOutline'
      required:
      - heats
      - minutes
      - tables
      - stages
    OwnEntrant:
      type: object
      description: An entrant as they see themselves.
      properties:
        id:
          type: integer
          readOnly: true
        tournament:
          type: string
          readOnly: true
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        public_name:
          type: string
          description: What the public gets as `display_name`.
        player:
          type:
          - integer
          - 'null'
        bot:
          type: string
          maxLength: 30
        team:
          type: string
          maxLength: 100
        status:
          $ref: '#/components/schemas/EntrantStatus'
        seed:
          type: integer
        pinned_table:
          type:
          - integer
          - 'null'
        token:
          type: string
          readOnly: true
        link:
          type: string
          readOnly: true
      required:
      - id
      - tournament
      - name
      - display_name
      - public_name
      - player
      - bot
      - team
      - status
      - seed
      - pinned_table
      - token
      - link
    OwnMoveRequest:
      type: object
      properties:
        move:
          oneOf:
          - {}
          - type: 'null'
          description: One of the view's `moves`, or just its `move`.
        match:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        round:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        turn:
          type: integer
          minimum: 0
      required:
      - move
      additionalProperties: false
    OwnOrganiser:
      type: object
      properties:
        id:
          type: integer
        username:
          type: string
        clubs:
          type: array
          items:
            $ref: '#/components/schemas/Club'
      required:
      - id
      - username
      - clubs
    OwnPrivacy:
      type: object
      properties:
        public_name:
          type: string
        asked_to_be_anonymised_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - public_name
      - asked_to_be_anonymised_at
    PaginatedAdjustmentList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
    PaginatedAuditEntryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/AuditEntry'
    PaginatedCallList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Call'
    PaginatedCardList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Card'
    PaginatedClubList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Club'
    PaginatedDeliveryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
    PaginatedDisputeRecordList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/DisputeRecord'
    PaginatedEntrantList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
    PaginatedGameSummaryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
    PaginatedHeatSummaryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/HeatSummary'
    PaginatedKeptApartList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/KeptApart'
    PaginatedLapsedList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Lapsed'
    PaginatedLateRoundList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/LateRound'
    PaginatedMatchRecordList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatchRecord'
    PaginatedMatchSummaryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatchSummary'
    PaginatedOrganiserList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Organiser'
    PaginatedPlayerList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
    PaginatedRatingHistoryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingHistory'
    PaginatedRatingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
    PaginatedRegularList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Regular'
    PaginatedReseatingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Reseating'
    PaginatedRivalryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rivalry'
    PaginatedRoundVersionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundVersion'
    PaginatedSavedSheetList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/SavedSheet'
    PaginatedSeasonList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
    PaginatedTournamentList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
    PaginatedWebhookList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
    PairRequest:
      type: object
      properties:
        first:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        second:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - first
      - second
      additionalProperties: false
    Passage:
      type: object
      properties:
        key:
          type: string
        text:
          type: string
        becomes:
          type: string
        bearing:
          $ref: '#/components/schemas/BearingEnum'
        suggested:
          type: boolean
          description: It is blanked unless `blank` is sent without it.
      required:
      - key
      - text
      - becomes
      - bearing
      - suggested
    Passages:
      type: object
      properties:
        passages:
          type: array
          items:
            $ref: '#/components/schemas/Passage'
      required:
      - passages
    PatchedClubPrivacyChangeRequest:
      type: object
      properties:
        shown_as:
          allOf:
          - $ref: '#/components/schemas/ShownAsEnum'
          description: |-
            How names appear in public.

            * `whole` - whole
            * `initial` - initial
            * `nickname` - nickname
        indexed:
          type: boolean
          description: Search engines may list players' pages.
      additionalProperties: false
    PatchedEntrantChangeRequest:
      type: object
      properties:
        team:
          type:
          - string
          - 'null'
          description: Empty or null for no team.
      additionalProperties: false
    PatchedPlayerChangeRequest:
      type: object
      properties:
        name:
          type: string
        email:
          type: string
      additionalProperties: false
    PatchedPublicNameRequest:
      type: object
      properties:
        shown_as:
          description: |-
            Empty to follow the club.

            * `whole` - whole
            * `initial` - initial
            * `nickname` - nickname
          oneOf:
          - $ref: '#/components/schemas/ShownAsEnum'
          - $ref: '#/components/schemas/BlankEnum'
        nickname:
          type: string
      additionalProperties: false
    PatchedSeasonChangeRequest:
      type: object
      properties:
        name:
          type: string
        slug:
          type: string
          description: Its page is /s/SLUG/. By default, made from the name.
        tournaments:
          type: array
          items:
            type: string
            minLength: 1
            pattern: ^[-a-zA-Z0-9_]+$
          description: The slugs of all of its nights. They are put in order of date.
          maxItems: 400
        points:
          oneOf:
          - type: array
            items:
              type: number
          - type: string
            enum:
            - earned
          description: 'What a night is worth: a list by final rank, or `earned` for
            the points that were earned there. The default is `earned`.'
        best:
          type:
          - integer
          - 'null'
          description: How many of a player's nights count, the best ones. Null counts
            them all.
        attendance:
          type:
          - number
          - 'null'
          description: Added for every night played, counted or not.
        minimum:
          type:
          - integer
          - 'null'
          description: Someone with fewer nights is listed after everyone who has
            enough.
        planned_nights:
          type:
          - integer
          - 'null'
          description: How many nights there are to be, if that is known.
      additionalProperties: false
    PatchedTournamentChangeRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        slug:
          type: string
          description: By default, made from the name.
        date:
          type:
          - string
          - 'null'
          format: date
        time:
          type:
          - string
          - 'null'
          format: time
          description: When it starts, in the server's time zone.
        place:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 2000
        language:
          type: string
          minLength: 1
          description: 'Of the projector and paper: en-gb, fr or de. By default, yours.'
          maxLength: 15
        game:
          type: string
          minLength: 1
          maxLength: 50
        options:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: See the game's `option_fields`.
        scale:
          type: object
          additionalProperties: true
          description: '`kind` (places, wins, custom or none), `custom`, `first`,
            `last`, `per_score`, `score_base`, `per_mean`, `draw`, `bye`, `forfeit`,
            `best` and `total` (sum or mean).'
        tiebreaks:
          type: array
          items:
            type: string
            minLength: 1
        seeding:
          $ref: '#/components/schemas/SeedingEnum'
        confirmation:
          $ref: '#/components/schemas/ConfirmationEnum'
        auto_seat:
          type: boolean
          title: Seat the next heat automatically
        public:
          type: boolean
        listed:
          type: boolean
        standings_hidden:
          type: boolean
          title: Hide the standings
        check_in:
          type: boolean
          title: Entrants must check in
        self_check_in:
          type: boolean
          title: Players may check themselves in
        sign_up:
          type: boolean
          title: Players may sign themselves up
        cap:
          type:
          - integer
          - 'null'
          maximum: 4096
          minimum: 0
          title: Most entrants
        random_seed:
          type: string
          minLength: 1
          description: Secret. The same seed and inputs give the same event.
          maxLength: 128
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageRequest'
          description: The whole list.
      additionalProperties: false
    PatchedWebhookChangeRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
        types:
          type: array
          items:
            $ref: '#/components/schemas/WebhookType'
          description: What to send. Empty means all.
        private:
          type: boolean
          description: 'Also send what only organisers see: private tournaments, hidden
            standings and whole names.'
      additionalProperties: false
    PinRequest:
      type: object
      properties:
        table:
          type:
          - integer
          - 'null'
          description: Null frees the entrant again.
      required:
      - table
      additionalProperties: false
    Play:
      type: object
      description: The match, and as much of the round in play as the caller may see.
      properties:
        id:
          type: integer
          readOnly: true
        version:
          type: integer
        tournament:
          type: string
        game:
          type: string
        stage:
          type: integer
        heat:
          type: integer
        table:
          type: integer
        node:
          type: string
          description: Its key in the stage's bracket, if there is one.
          maxLength: 30
        status:
          $ref: '#/components/schemas/MatchStatus'
        finished:
          type: boolean
        evidence:
          $ref: '#/components/schemas/EvidenceEnum'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        rounds_played:
          type: integer
        ending:
          oneOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: With this table's extra time.
        paused_at:
          type:
          - string
          - 'null'
          format: date-time
        last_round:
          type:
          - integer
          - 'null'
          description: Time has been called, and the match ends with this round.
        options:
          type: object
          additionalProperties: true
        dealt:
          type: boolean
          description: 'The server deals and rolls: an online table, or one of bots
            alone.'
        sealed:
          type: boolean
          readOnly: true
          description: Its rounds are hidden until the heat closes.
        seed_hash:
          type:
          - string
          - 'null'
          readOnly: true
          description: 'For a dealt match: SHA-256 of its random seed.'
        random_seed:
          type:
          - string
          - 'null'
          readOnly: true
          description: Revealed once its heat has closed.
        dispute:
          type: string
          maxLength: 500
        bot_error:
          type: string
          maxLength: 200
        rounds:
          type:
          - array
          - 'null'
          items:
            type: object
            additionalProperties: true
          description: Each round's outcome.
        position:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: The state before the next round.
        decided_by:
          type:
          - string
          - 'null'
        reseatings:
          type: array
          items:
            type: integer
          readOnly: true
          description: The ids of reseatings that rest on this result and await your
            decision.
        move_deadline:
          type:
          - string
          - 'null'
          format: date-time
        in_play:
          type:
          - object
          - 'null'
          additionalProperties: {}
          readOnly: true
          description: Null if it is over, sealed, or entered whole.
      required:
      - id
      - version
      - tournament
      - game
      - stage
      - heat
      - table
      - node
      - status
      - finished
      - evidence
      - seats
      - rounds_played
      - ending
      - deadline
      - paused_at
      - last_round
      - options
      - dealt
      - sealed
      - seed_hash
      - random_seed
      - rounds
      - position
      - decided_by
      - move_deadline
      - in_play
    Player:
      type: object
      description: Only organisers get the last four keys, and the whole name as `name`.
      properties:
        id:
          type: integer
        club:
          type: integer
        name:
          type: string
          readOnly: true
        public_name:
          type: string
        anonymised:
          type: boolean
        email:
          type: string
        shown_as:
          type: string
          description: Empty where they follow the club.
        nickname:
          type: string
        asked_to_be_anonymised_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - id
      - club
      - name
      - public_name
      - anonymised
    Preview:
      type: object
      description: The match as it would stand after the round.
      properties:
        finished:
          type: boolean
        places:
          type: array
          items:
            type: integer
        evidence:
          $ref: '#/components/schemas/EvidenceEnum'
        decided_by:
          type: string
        rounds:
          type: array
          items:
            type: object
            additionalProperties: true
          description: Each round's outcome.
        position:
          type: object
          additionalProperties: true
      required:
      - finished
      - places
      - evidence
      - decided_by
      - rounds
      - position
    QuickMatchRequest:
      type: object
      properties:
        game:
          type: string
          minLength: 1
        options:
          type:
          - object
          - 'null'
          additionalProperties: true
        online:
          type: boolean
          description: The server deals, and each person has a link.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SitterRequest'
          description: In seat order.
      required:
      - game
      - seats
      additionalProperties: false
    Rating:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        game:
          type: string
        title:
          type: string
          description: A score sheet's, if it has one.
        rating:
          type: integer
          description: A newcomer stands at 1,000.
        mu:
          type: number
          format: double
        sigma:
          type: number
          format: double
        matches:
          type: integer
      required:
      - player
      - name
      - game
      - title
      - rating
      - mu
      - sigma
      - matches
    RatingHistory:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        game:
          type: string
        title:
          type: string
          description: A score sheet's, if it has one.
        rating:
          type: integer
          description: A newcomer stands at 1,000.
        mu:
          type: number
          format: double
        sigma:
          type: number
          format: double
        matches:
          type: integer
        history:
          type: array
          items:
            $ref: '#/components/schemas/RatingStep'
      required:
      - player
      - name
      - game
      - title
      - rating
      - mu
      - sigma
      - matches
      - history
    RatingStep:
      type: object
      properties:
        match:
          type: integer
        rating:
          type: integer
          description: After that match.
      required:
      - match
      - rating
    ReasonRequest:
      type: object
      properties:
        reason:
          type: string
          description: Kept in the history.
      additionalProperties: false
    Record:
      type: object
      description: 'A match''s game, options and rounds: enough to replay it.'
      properties:
        schema:
          type: integer
        game:
          type: string
        options:
          type: object
          additionalProperties: true
        players:
          type: integer
        rounds:
          type: array
          items:
            type: object
            additionalProperties: true
        ending:
          $ref: '#/components/schemas/Ending'
        random_seed:
          type: string
      required:
      - schema
      - game
      - options
      - players
      - rounds
    RecordRequest:
      type: object
      description: 'A match''s game, options and rounds: enough to replay it.'
      properties:
        schema:
          type: integer
        game:
          type: string
          minLength: 1
        options:
          type: object
          additionalProperties: true
        players:
          type: integer
        rounds:
          type: array
          items:
            type: object
            additionalProperties: true
        ending:
          $ref: '#/components/schemas/EndingRequest'
        random_seed:
          type: string
          minLength: 1
      required:
      - game
      - players
      - rounds
    Regular:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        email:
          type: string
        nights:
          type: integer
          description: How many of the other nights they entered.
      required:
      - player
      - name
      - email
      - nights
    ReplacementRequest:
      type: object
      properties:
        reason:
          type: string
          description: Kept in the history.
        substitute:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: An entrant with no seat in the heat. By default, a house bot.
      additionalProperties: false
    Reseating:
      type: object
      properties:
        id:
          type: integer
        stage:
          type: integer
        corrected_match:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Null when the cut into the stage moved.
        consequences:
          type: array
          items:
            $ref: '#/components/schemas/Consequence'
          readOnly: true
          description: What replaying would change.
      required:
      - id
      - stage
      - corrected_match
      - consequences
    ResultRow:
      type: object
      properties:
        row:
          type: integer
          description: Its row in the file.
        heat:
          type: integer
        table:
          type:
          - integer
          - 'null'
          description: Null for a bye.
        name:
          type: string
        score:
          type:
          - number
          - 'null'
        place:
          type:
          - integer
          - 'null'
          description: If the sheet gives it.
        outcome:
          type: string
          description: '`played`, `bye`, `forfeit` or `unplayed`.'
        game:
          type: string
          description: The game's name as the sheet has it, or empty.
      required:
      - row
      - heat
      - table
      - name
      - score
      - place
      - outcome
      - game
    ResultsImportRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Pasted rows.
        file:
          type: string
          format: binary
          description: CSV, TSV, text, xlsx or ods, in a multipart form.
        encoding:
          type: string
          minLength: 1
          description: If the file's was guessed wrongly.
        sheet:
          type: string
          minLength: 1
          description: Which of a workbook's sheets to read.
        decimal:
          type: string
          minLength: 1
          description: The decimal mark, `.` or `,`, where a score such as 1.250 could
            be either.
        replace:
          type: boolean
          description: Replace what has been entered at a table, rather than refuse
            the sheet.
      additionalProperties: false
    ResultsReport:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ResultRow'
          description: What was read, in the file's order.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/ImportedTable'
          description: What the tournament makes of it.
        entered:
          type: array
          items:
            type: string
          description: Those who were not in it yet.
        notes:
          type: array
          items:
            type: string
          description: What was assumed or skipped.
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Consequence'
          description: Only after a write that changed who sits at published tables
            with nothing entered. With `?published_tables=begun` they stay as they
            are, and a decision waits under `reseatings/`.
      required:
      - rows
      - tables
      - entered
      - notes
    ResultsSheetRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Pasted rows.
        file:
          type: string
          format: binary
          description: CSV, TSV, text, xlsx or ods, in a multipart form.
        encoding:
          type: string
          minLength: 1
          description: If the file's was guessed wrongly.
        sheet:
          type: string
          minLength: 1
          description: Which of a workbook's sheets to read.
        decimal:
          type: string
          minLength: 1
          description: The decimal mark, `.` or `,`, where a score such as 1.250 could
            be either.
      additionalProperties: false
    ResumeRequest:
      type: object
      properties:
        discard:
          type: boolean
          default: false
          description: Do not send what is waiting.
      additionalProperties: false
    Rivalry:
      type: object
      properties:
        player:
          type: integer
          description: The opponent.
        name:
          type: string
        matches:
          type: integer
        ahead:
          type: integer
          description: How often the player finished ahead of this opponent.
        level:
          type: integer
        behind:
          type: integer
      required:
      - player
      - name
      - matches
      - ahead
      - level
      - behind
    RosterImportRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Pasted rows.
        file:
          type: string
          format: binary
          description: CSV, TSV, text, xlsx or ods, in a multipart form.
        encoding:
          type: string
          minLength: 1
          description: If the file's was guessed wrongly.
        sheet:
          type: string
          minLength: 1
          description: Which of a workbook's sheets to read.
        skip_bad_emails:
          type: boolean
          description: Read a row without an email that is not valid, rather than
            refuse the list.
        choices:
          type: object
          additionalProperties:
            type:
            - integer
            - 'null'
          description: 'For a preview row''s `index`: one of its `candidates`, or
            null for a new player.'
      additionalProperties: false
    RosterPreview:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/RosterRow'
        notes:
          type: array
          items:
            type: string
          description: What the reader assumed.
        bad_emails:
          type: array
          items:
            type: string
          description: Those that were skipped.
      required:
      - rows
      - notes
      - bad_emails
    RosterRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Pasted rows.
        file:
          type: string
          format: binary
          description: CSV, TSV, text, xlsx or ods, in a multipart form.
        encoding:
          type: string
          minLength: 1
          description: If the file's was guessed wrongly.
        sheet:
          type: string
          minLength: 1
          description: Which of a workbook's sheets to read.
        skip_bad_emails:
          type: boolean
          description: Read a row without an email that is not valid, rather than
            refuse the list.
      additionalProperties: false
    RosterRow:
      type: object
      properties:
        index:
          type: integer
        row:
          type: integer
          description: Its row in the file.
        name:
          type: string
        email:
          type: string
        seed:
          type:
          - integer
          - 'null'
        team:
          type: string
        verdict:
          $ref: '#/components/schemas/VerdictEnum'
        player:
          type:
          - integer
          - 'null'
          description: Whom it is taken for.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        question:
          type: string
      required:
      - index
      - row
      - name
      - email
      - seed
      - team
      - verdict
      - player
      - candidates
      - question
    RoundVersion:
      type: object
      properties:
        number:
          type: integer
        version:
          type: integer
        round:
          type: object
          additionalProperties: true
        outcome:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: Null if it no longer fits the rounds before it.
        who:
          type:
          - string
          - 'null'
          readOnly: true
          description: Null when the server played it.
        created_at:
          type: string
          format: date-time
        withdrawn_at:
          type:
          - string
          - 'null'
          format: date-time
        withdrawn_because:
          type: string
      required:
      - number
      - version
      - round
      - outcome
      - who
      - created_at
      - withdrawn_at
      - withdrawn_because
    SavedSheet:
      type: object
      properties:
        id:
          type: integer
        title:
          type: string
        options:
          type: object
          additionalProperties: true
          description: To play it, give these to a tournament whose `game` is `score-sheet`.
      required:
      - id
      - title
      - options
    Season:
      type: object
      properties:
        id:
          type: integer
        slug:
          type: string
        name:
          type: string
        club:
          type: integer
        tournaments:
          type: array
          items:
            type: string
          readOnly: true
          description: The slugs of the nights that the caller may see, in order,
            with any final last.
        points:
          oneOf:
          - type: array
            items:
              type: number
          - type: string
            enum:
            - earned
          description: 'What a night is worth: a list by final rank, or `earned` for
            the points that were earned there.'
        best:
          type:
          - integer
          - 'null'
          description: How many of a player's nights count, the best ones. Null counts
            them all.
        attendance:
          type: number
          description: Added for every night played, counted or not.
        minimum:
          type: integer
          description: Someone with fewer nights is listed after everyone who has
            enough.
        planned_nights:
          type:
          - integer
          - 'null'
          description: How many nights there are to be, if that is known.
      required:
      - id
      - slug
      - name
      - club
      - tournaments
      - points
      - best
      - attendance
      - minimum
      - planned_nights
    SeasonCell:
      type: object
      properties:
        night:
          type: integer
          description: Its `number`.
        entrant:
          type: integer
        rank:
          type: integer
        points:
          type: number
          description: What it is worth to the season, without the points for attending.
        counted:
          type: boolean
          description: False for a night that is not among the player's best.
      required:
      - night
      - entrant
      - rank
      - points
      - counted
    SeasonNight:
      type: object
      properties:
        number:
          type: integer
        tournament:
          type: string
        name:
          type: string
        date:
          type:
          - string
          - 'null'
          format: date
        state:
          $ref: '#/components/schemas/StateEnum'
        counts:
          type: boolean
          description: True once it is finished, unless its standings are hidden.
      required:
      - number
      - tournament
      - name
      - date
      - state
      - counts
    SeasonRow:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: integer
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        points:
          type: number
        played:
          type: integer
          description: How many nights.
        qualified:
          type: boolean
          description: False for someone with fewer nights than the minimum.
        decided_by:
          type:
          - string
          - 'null'
          description: 'What parts this row from the next: `minimum`, `points` or
            `nights`.'
        nights:
          type: array
          items:
            $ref: '#/components/schemas/SeasonCell'
          description: Those that were played.
      required:
      - rank
      - player
      - name
      - display_name
      - points
      - played
      - qualified
      - decided_by
      - nights
    SeasonStandings:
      type: object
      properties:
        final:
          type: boolean
          description: True once all of its planned nights count.
        nights:
          type: array
          items:
            $ref: '#/components/schemas/SeasonNight'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRow'
      required:
      - final
      - nights
      - standings
    Seat:
      type: object
      properties:
        seat:
          type: integer
        entrant:
          type:
          - integer
          - 'null'
          description: Null for a house bot.
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        bot:
          type: string
          maxLength: 30
        place:
          type:
          - integer
          - 'null'
          description: Null until the match is finished.
        forfeited:
          type: boolean
      required:
      - seat
      - entrant
      - name
      - display_name
      - bot
      - place
      - forfeited
    Seating:
      type: object
      properties:
        number:
          type: integer
        stage:
          type: integer
        number_in_stage:
          type: integer
        status:
          $ref: '#/components/schemas/HeatStatus'
        published_at:
          type:
          - string
          - 'null'
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        paused_at:
          type:
          - string
          - 'null'
          format: date-time
        tables:
          type: array
          items:
            $ref: '#/components/schemas/Table'
          readOnly: true
        sitting_out:
          type: array
          items:
            $ref: '#/components/schemas/SitOut'
          readOnly: true
      required:
      - number
      - stage
      - number_in_stage
      - status
      - published_at
      - deadline
      - paused_at
      - tables
      - sitting_out
    SeedRequest:
      type: object
      properties:
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: The others keep their order round it.
      required:
      - seed
      additionalProperties: false
    SeedingEnum:
      enum:
      - order
      - rating
      - lot
      - season
      type: string
      description: |-
        * `order` - In the organiser's order
        * `rating` - By rating
        * `lot` - By lot
        * `season` - By the season's table
    SeedsRequest:
      type: object
      properties:
        entrants:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: Best first. Those left out follow as they were.
      required:
      - entrants
      additionalProperties: false
    SeenMatchRequest:
      type: object
      properties:
        id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        version:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - id
      - version
      additionalProperties: false
    SheetOptionsRequest:
      type: object
      properties:
        options:
          type: object
          additionalProperties: true
          description: The `score-sheet` game's options. `title` is required.
      required:
      - options
      additionalProperties: false
    ShownAsEnum:
      enum:
      - whole
      - initial
      - nickname
      type: string
      description: |-
        * `whole` - whole
        * `initial` - initial
        * `nickname` - nickname
    SideEnum:
      enum:
      - upper
      - lower
      - final
      - reset
      type: string
      description: |-
        * `upper` - upper
        * `lower` - lower
        * `final` - final
        * `reset` - reset
    SignIn:
      type: object
      properties:
        id:
          type: integer
        username:
          type: string
        password:
          type: string
          description: For the organiser's panel. It is shown only this once.
      required:
      - id
      - username
      - password
    SignUpRequest:
      type: object
      properties:
        name:
          type: string
        email:
          type: string
        nickname:
          type: string
          description: Shown in public, if the club shows nicknames.
      required:
      - name
      additionalProperties: false
    SitOut:
      type: object
      properties:
        entrant:
          type: integer
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        kind:
          $ref: '#/components/schemas/KindEnum'
      required:
      - entrant
      - name
      - display_name
      - kind
    Sitter:
      type: object
      properties:
        seat:
          type: integer
        entrant:
          type:
          - integer
          - 'null'
          description: Null for a house bot.
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        bot:
          type: string
      required:
      - seat
      - entrant
      - name
      - display_name
      - bot
    SitterRequest:
      type: object
      properties:
        name:
          type: string
          description: A person's name. A bot needs none.
        bot:
          type: string
          description: One of the game's `bot_levels`.
      additionalProperties: false
    Slot:
      type: object
      properties:
        comes_from:
          $ref: '#/components/schemas/Source'
        entrant:
          type:
          - integer
          - 'null'
          description: Null until it is decided.
        name:
          type:
          - string
          - 'null'
        display_name:
          type:
          - string
          - 'null'
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        seed:
          type:
          - integer
          - 'null'
        place:
          type:
          - integer
          - 'null'
          description: In the confirmed match.
        rank:
          type:
          - integer
          - 'null'
          description: The order of going on, with ties broken.
      required:
      - comes_from
      - entrant
      - name
      - display_name
      - seed
      - place
      - rank
    Source:
      type: object
      description: A seed, or whoever came `rank`-th at an earlier `node`.
      properties:
        seed:
          type:
          - integer
          - 'null'
        node:
          type:
          - string
          - 'null'
        rank:
          type:
          - integer
          - 'null'
      required:
      - seed
      - node
      - rank
    Stage:
      type: object
      properties:
        number:
          type: integer
          readOnly: true
        title:
          type: string
          readOnly: true
        heat_count:
          type:
          - integer
          - 'null'
          readOnly: true
          description: '`heats`, or as many as suit the field once it is seated.'
        format:
          $ref: '#/components/schemas/FormatEnum'
        name:
          type: string
          maxLength: 100
        table_size:
          type:
          - integer
          - 'null'
        heats:
          type:
          - integer
          - 'null'
        fill:
          $ref: '#/components/schemas/FillEnum'
        bot_level:
          type: string
          maxLength: 30
        entrants:
          type:
          - integer
          - 'null'
          description: 'The cut: how many take part. Null for everyone.'
        advance:
          type:
          - integer
          - 'null'
          description: How many go on from a bracket's table.
        reset:
          type: boolean
        minutes:
          type:
          - integer
          - 'null'
        online:
          type: boolean
        duplicate:
          type: boolean
        move_seconds:
          type: integer
        games:
          type: array
          items:
            $ref: '#/components/schemas/HeatGame'
          description: One for each heat in turn. Empty for the tournament's game.
        by_hand:
          type: boolean
          description: People choose their tables, so no heat is seated automatically.
      required:
      - number
      - title
      - heat_count
      - format
      - name
      - table_size
      - heats
      - fill
      - bot_level
      - entrants
      - advance
      - reset
      - minutes
      - online
      - duplicate
      - move_seconds
      - games
      - by_hand
    StageAccount:
      type: object
      properties:
        stage:
          type: integer
        points:
          type: number
          description: What the stage comes to, with its penalties and bonuses.
        in_total:
          type: boolean
          description: False if the entrant's points started afresh after it.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/AccountEntry'
      required:
      - stage
      - points
      - in_total
      - entries
    StageOutline:
      type: object
      description: '`tables`, `byes` and `house_bots` describe the stage''s first
        heat.'
      properties:
        stage:
          type: integer
        entrants:
          type: integer
        heats:
          type: integer
        minutes:
          type: integer
        tables:
          type: array
          items:
            type: integer
          description: The entrants at each.
        byes:
          type: integer
        house_bots:
          type: integer
      required:
      - stage
      - entrants
      - heats
      - minutes
      - tables
      - byes
      - house_bots
    StageRequest:
      type: object
      properties:
        format:
          $ref: '#/components/schemas/FormatEnum'
        name:
          type: string
          maxLength: 100
        table_size:
          type:
          - integer
          - 'null'
          maximum: 100
          minimum: 0
        heats:
          type:
          - integer
          - 'null'
          maximum: 64
          minimum: 1
        fill:
          $ref: '#/components/schemas/FillEnum'
        bot_level:
          type: string
          maxLength: 30
        entrants:
          type:
          - integer
          - 'null'
          maximum: 4096
          minimum: 2
          description: 'The cut: how many take part. Null for everyone.'
        advance:
          type:
          - integer
          - 'null'
          maximum: 100
          minimum: 0
          description: How many go on from a bracket's table.
        reset:
          type: boolean
        minutes:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 1
        online:
          type: boolean
        duplicate:
          type: boolean
        move_seconds:
          type: integer
          maximum: 604800
          minimum: 5
        games:
          type: array
          items:
            $ref: '#/components/schemas/HeatGameRequest'
          description: One for each heat in turn. Empty for the tournament's game.
        by_hand:
          type: boolean
          description: People choose their tables, so no heat is seated automatically.
      required:
      - format
      additionalProperties: false
    Standing:
      type: object
      properties:
        rank:
          type: integer
        entrant:
          type: integer
        player:
          type:
          - integer
          - 'null'
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        bot:
          type: string
        status:
          $ref: '#/components/schemas/EntrantStatus'
        stage:
          type: integer
          description: The furthest that the entrant reached.
        points:
          type: number
        played:
          type: integer
        tiebreaks:
          type: object
          additionalProperties:
            oneOf:
            - type: number
            - type: array
              items:
                type: integer
            - type: 'null'
          description: By name, in the tournament's order. Each is a number, but `countback`
            lists how many firsts, seconds and so on, and `mean_place` is null before
            a first match.
        decided_by:
          type:
          - string
          - 'null'
          description: 'What parts this row from the next: `points`, a tiebreak, `progress`,
            `place`, `seed` or `attendance`.'
        came:
          type: boolean
          description: False for someone who dropped, or has not checked in, before
            any match or bye.
      required:
      - rank
      - entrant
      - player
      - name
      - display_name
      - bot
      - status
      - stage
      - points
      - played
      - tiebreaks
      - decided_by
      - came
    Standings:
      type: object
      properties:
        revision:
          type: integer
          description: Advances whenever the standings change.
        final:
          type: boolean
          description: True once the last match is confirmed.
        notes:
          type: array
          items:
            type: string
          description: Decisions that the results alone do not explain.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - revision
      - final
      - notes
      - standings
    StartClockRequest:
      type: object
      properties:
        minutes:
          type: integer
          description: By default the stage's, or else the game's.
      additionalProperties: false
    Started:
      type: object
      description: A quick match, for one who holds a token of its table.
      properties:
        match:
          type: integer
        token:
          type: string
          readOnly: true
          description: It works under `matches/ID/`, and nowhere else.
        link:
          type: string
          readOnly: true
          description: Opens the match in a browser, as that token.
        follow:
          type: string
          readOnly: true
          description: A link that only watches.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
          readOnly: true
          description: 'For the starter of an online table: the other people''s seats.'
        tally:
          type: array
          items:
            $ref: '#/components/schemas/Wins'
          readOnly: true
          description: Wins so far, in this match and those before it.
        expires_at:
          type: string
          format: date-time
      required:
      - match
      - token
      - link
      - follow
      - invitations
      - tally
      - expires_at
    StateEnum:
      enum:
      - open
      - running
      - finished
      type: string
      description: |-
        * `open` - Not started
        * `running` - Running
        * `finished` - Finished
    SwapRequest:
      type: object
      properties:
        reason:
          type: string
          description: Kept in the history.
        first:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: An entrant with a seat or a bye.
        second:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - first
      - second
      additionalProperties: false
    Table:
      type: object
      properties:
        table:
          type: integer
        match:
          type: integer
        game:
          type: string
        game_name:
          type: string
          description: A score sheet's title, if it has one.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Sitter'
      required:
      - table
      - match
      - game
      - game_name
      - deadline
      - seats
    TeamMember:
      type: object
      properties:
        entrant:
          type: integer
        name:
          type: string
        display_name:
          type: string
          description: 'The name to show: namesakes in one tournament are numbered,
            as in `Sam Lee (2)`.'
        status:
          $ref: '#/components/schemas/EntrantStatus'
        points:
          type: number
          description: What they have brought the team, in every stage.
      required:
      - entrant
      - name
      - display_name
      - status
      - points
    TeamStanding:
      type: object
      properties:
        rank:
          type: integer
        team:
          type: string
        name:
          type: string
          description: The same as `team`.
        points:
          type: number
        played:
          type: integer
          description: The matches of all of its members.
        tiebreaks:
          type: object
          additionalProperties:
            oneOf:
            - type: number
            - type: array
              items:
                type: integer
            - type: 'null'
          description: The tournament's, over the matches of all of its members.
        decided_by:
          type:
          - string
          - 'null'
          description: 'What parts this row from the next: `points` or a tiebreak.'
        members:
          type: array
          items:
            $ref: '#/components/schemas/TeamMember'
      required:
      - rank
      - team
      - name
      - points
      - played
      - tiebreaks
      - decided_by
      - members
    TeamStandings:
      type: object
      properties:
        revision:
          type: integer
          description: Advances whenever the standings change.
        final:
          type: boolean
          description: True once the last match is confirmed.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/TeamStanding'
      required:
      - revision
      - final
      - standings
    ThrowRequest:
      type: object
      properties:
        throw:
          description: The dice as they fell.
      required:
      - throw
      additionalProperties: false
    Token:
      type: object
      properties:
        token:
          type: string
          description: It is shown only this once.
      required:
      - token
    Tournament:
      type: object
      properties:
        club:
          type: integer
        name:
          type: string
          maxLength: 100
        slug:
          type: string
          maxLength: 60
          pattern: ^[-a-zA-Z0-9_]+$
        date:
          type:
          - string
          - 'null'
          format: date
        time:
          type:
          - string
          - 'null'
          format: time
          description: When it starts, in the server's time zone.
        place:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 2000
        language:
          type: string
          maxLength: 15
        game:
          type: string
          maxLength: 50
        options:
          type: object
          additionalProperties: true
        scale:
          type: object
          additionalProperties: true
        tiebreaks:
          type: array
          items:
            type: string
        seeding:
          $ref: '#/components/schemas/SeedingEnum'
        confirmation:
          $ref: '#/components/schemas/ConfirmationEnum'
        auto_seat:
          type: boolean
          title: Seat the next heat automatically
        public:
          type: boolean
        listed:
          type: boolean
        standings_hidden:
          type: boolean
          title: Hide the standings
        check_in:
          type: boolean
          title: Entrants must check in
        self_check_in:
          type: boolean
          title: Players may check themselves in
        sign_up:
          type: boolean
          title: Players may sign themselves up
        cap:
          type:
          - integer
          - 'null'
        state:
          allOf:
          - $ref: '#/components/schemas/StateEnum'
          readOnly: true
        stages:
          type: array
          items:
            $ref: '#/components/schemas/Stage'
        page:
          type: string
          readOnly: true
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Consequence'
          description: Only after a write that changed who sits at published tables
            with nothing entered. With `?published_tables=begun` they stay as they
            are, and a decision waits under `reseatings/`.
      required:
      - club
      - name
      - slug
      - date
      - time
      - place
      - description
      - language
      - game
      - options
      - scale
      - tiebreaks
      - seeding
      - confirmation
      - auto_seat
      - public
      - listed
      - standings_hidden
      - check_in
      - self_check_in
      - sign_up
      - cap
      - state
      - stages
      - page
    Turn:
      type: object
      description: '`match`, `round`, `turn`, `deadline` and `view` are null while
        no move is owed.'
      properties:
        entrant:
          type: integer
        tournament:
          type: string
        over:
          type: boolean
          description: The tournament is finished.
        stream:
          type: string
          readOnly: true
          description: The path of the stream that tells you to ask again.
        match:
          type:
          - integer
          - 'null'
        round:
          type:
          - integer
          - 'null'
        turn:
          type:
          - integer
          - 'null'
          description: How many moves you have made in this round.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the server moves for you. Also null while the clock is
            paused, or about to start.
        view:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: All that your seat may see, with its legal `moves`.
      required:
      - entrant
      - tournament
      - over
      - stream
      - match
      - round
      - turn
      - deadline
      - view
    TypeEnum:
      enum:
      - validation_error
      - client_error
      - server_error
      type: string
      description: |-
        * `validation_error` - validation_error
        * `client_error` - client_error
        * `server_error` - server_error
    UsernameRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 150
      required:
      - username
      additionalProperties: false
    Verdict:
      type: object
      description: A valid record gets its result. Any other gets `round`, `seat`,
        `code` and `message`.
      properties:
        valid:
          type: boolean
        finished:
          type: boolean
        places:
          type: array
          items:
            type: integer
        evidence:
          type: string
        decided_by:
          type: string
        rounds:
          type: array
          items:
            type: object
            additionalProperties: true
        seed_hash:
          type: string
        seeded_rounds:
          type: array
          items:
            type: integer
        round:
          type:
          - integer
          - 'null'
        seat:
          type:
          - integer
          - 'null'
        code:
          type: string
        message:
          type: string
      required:
      - valid
    VerdictEnum:
      enum:
      - new
      - known
      - entered
      - choice
      type: string
      description: |-
        * `new` - New player
        * `known` - Known player
        * `entered` - Already entered
        * `choice` - Needs a choice
    Webhook:
      type: object
      properties:
        id:
          type: integer
        url:
          type: string
          description: Without its token, if it is Discord's.
        format:
          $ref: '#/components/schemas/WebhookFormat'
        types:
          type: array
          items:
            $ref: '#/components/schemas/WebhookType'
          description: What to send. Empty means all.
        private:
          type: boolean
          description: 'Also send what only organisers see: private tournaments, hidden
            standings and whole names.'
        paused:
          type: string
          description: Empty, `by_organiser`, `failing` or `gone`.
        failures:
          type: integer
          description: Failed attempts since the last success.
        retry_at:
          type:
          - string
          - 'null'
          format: date-time
        created_at:
          type: string
          format: date-time
      required:
      - id
      - url
      - format
      - types
      - private
      - paused
      - failures
      - retry_at
      - created_at
    WebhookFormat:
      enum:
      - standard
      - discord
      type: string
      description: |-
        * `standard` - standard
        * `discord` - discord
    WebhookSecret:
      type: object
      properties:
        id:
          type: integer
        url:
          type: string
          description: Without its token, if it is Discord's.
        format:
          $ref: '#/components/schemas/WebhookFormat'
        types:
          type: array
          items:
            $ref: '#/components/schemas/WebhookType'
          description: What to send. Empty means all.
        private:
          type: boolean
          description: 'Also send what only organisers see: private tournaments, hidden
            standings and whole names.'
        paused:
          type: string
          description: Empty, `by_organiser`, `failing` or `gone`.
        failures:
          type: integer
          description: Failed attempts since the last success.
        retry_at:
          type:
          - string
          - 'null'
          format: date-time
        created_at:
          type: string
          format: date-time
        secret:
          type: string
          description: For checking signatures. It is shown only this once.
      required:
      - id
      - url
      - format
      - types
      - private
      - paused
      - failures
      - retry_at
      - created_at
      - secret
    WebhookType:
      enum:
      - heat.published
      - heat.reseated
      - heat.taken_back
      - match.confirmed
      - match.reopened
      - results.imported
      - tournament.finished
      - tournament.reopened
      type: string
      description: |-
        * `heat.published` - heat.published
        * `heat.reseated` - heat.reseated
        * `heat.taken_back` - heat.taken_back
        * `match.confirmed` - match.confirmed
        * `match.reopened` - match.reopened
        * `results.imported` - results.imported
        * `tournament.finished` - tournament.finished
        * `tournament.reopened` - tournament.reopened
    Wins:
      type: object
      properties:
        name:
          type: string
        wins:
          type: integer
      required:
      - name
      - wins
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: An organiser's or an entrant's token.
tags:
- name: Tournaments
- name: Entrants
- name: Heats
- name: Matches
- name: Rounds
- name: Standings
